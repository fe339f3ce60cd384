/** A value in the browser's storage. Where there is no storage, it lasts as long as the page. */
export class Kept<Value> {
  /** False while changes are not reaching the storage. */
  saving = true;
  private copy: Value;
  /** What the storage held when `copy` was last read from it or written to it. */
  private text: string | null = null;

  /** `read` checks the parsed JSON, and throws if it is damaged or from a newer release. */
  constructor(
    private readonly key: string,
    private readonly read: (json: unknown) => Value,
    private readonly blank: () => Value,
  ) {
    this.copy = blank();
  }

  /** With whatever another tab has saved. */
  get value(): Value {
    this.refresh();
    return this.copy;
  }

  /** Reads first, so that two tabs never undo each other, and what cannot be read is never written over. */
  update(change: (value: Value) => Value): void {
    const readable = this.refresh();
    this.copy = change(this.copy);
    if (readable) this.store(JSON.stringify(this.copy));
  }

  clear(): void {
    this.copy = this.blank();
    this.store(null);
  }

  private refresh(): boolean {
    try {
      const text = localStorage.getItem(this.key);
      if (text !== this.text) this.copy = text === null ? this.blank() : this.read(JSON.parse(text));
      this.text = text;
      return true;
    } catch {
      this.saving = false;
      return false;
    }
  }

  private store(text: string | null): void {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.text = text;
      this.saving = true;
    } catch {
      this.saving = false;
    }
  }
}
