/** Where the widget's graph comes from (an attribute, typing or a file), and the history of its changes. */
import type { GraphSource } from '../../engine/calls/graphs';
import { GrundyError } from '../../engine/error';
import { readTextFile } from '../../state/text-file';
import { fault, say } from '../../text/say';
import type { Host } from './activity';

export const EXAMPLE = 'a -> s\nb -> a, t\nc -> a\nd -> u, w\ne -> b, d\nf -> c, b, e';

/** A longer text goes neither in the text field nor in an attribute, where it would outgrow a link. */
const LONGEST_SHOWN = 50_000;
const LARGEST_FILE = 100_000_000;
const MOST_UNDONE = 200;

const KEPT = ['edges', 'position', 'places', 'tokens', 'marked', 'omitted'] as const;
export type Edit = Partial<Record<(typeof KEPT)[number], string | null>>;

interface LongText {
  id: number;
  /** The name of the file that it came from, if any. */
  file?: string;
  text: string;
}

interface Version {
  attributes: Edit;
  long?: LongText;
}

export class Source {
  /** Why the last file could not be opened. */
  fileFault?: GrundyError;
  private held?: LongText;
  private count = 0;
  private past: Version[] = [];
  private future: Version[] = [];
  /** Edits of one kind in a row, such as keystrokes, are undone together. */
  private run?: string;

  constructor(private readonly host: Host) {}

  /** It stands in for an empty `edges`, so it gives way when the page sets another. */
  get long(): LongText | undefined {
    return this.host.attribute('edges') === '' ? this.held : undefined;
  }

  /** The name of a long text that a link came without. It is empty if the text was no file. */
  get missing(): string | null {
    return this.host.attribute('edges') === '' && !this.held ? this.host.attribute('omitted') : null;
  }

  /** What the text field shows. */
  get text(): string {
    return this.host.attribute('edges') ?? this.host.attribute('position') ?? EXAMPLE;
  }

  get args(): GraphSource {
    const position = this.host.attribute('edges') === null ? this.host.attribute('position') : null;
    return position === null ? { text: this.long?.text ?? this.text } : { position };
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  edit(attributes: Edit, run?: string): void {
    const keepsText = attributes.edges === undefined;
    this.commit(
      keepsText ? { attributes, long: this.held } : { attributes: { ...attributes, omitted: null } },
      run,
    );
  }

  type(text: string): void {
    if (text.length > LONGEST_SHOWN) this.replace(text);
    else this.edit({ edges: text, position: null }, 'typing');
  }

  /** Another graph altogether. */
  replace(text: string, file?: string): void {
    const long = text.length > LONGEST_SHOWN ? { id: ++this.count, file, text } : undefined;
    // A text field has no carriage returns, and the place of an error must fit it.
    const edges = long ? '' : text.replace(/\r\n?/g, '\n');
    const omitted = long ? (file ?? '') : null;
    this.commit({
      attributes: { edges, omitted, position: null, places: null, tokens: null, marked: null },
      long,
    });
  }

  async open(file: File): Promise<void> {
    try {
      this.replace(await readTextFile(file, LARGEST_FILE), file.name);
    } catch (error) {
      const unread = fault('file-unreadable', '“{file}” could not be read.', { file: file.name });
      this.fileFault =
        error instanceof GrundyError ? error : new GrundyError({ code: 'unsupported', ...unread });
      this.host.update();
    }
  }

  undo(): void {
    this.travel(this.past, this.future, say('Undone.'));
  }

  redo(): void {
    this.travel(this.future, this.past, say('Redone.'));
  }

  private present(): Version {
    return {
      attributes: Object.fromEntries(KEPT.map((name) => [name, this.host.attribute(name)])),
      long: this.held,
    };
  }

  private commit(version: Version, run?: string): void {
    if (run === undefined || run !== this.run)
      this.past = [...this.past.slice(1 - MOST_UNDONE), this.present()];
    this.future = [];
    this.apply(version);
    this.run = run;
  }

  private travel(from: Version[], to: Version[], words: string): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.present());
    this.apply(version);
    this.host.announce(words);
  }

  private apply({ attributes, long }: Version): void {
    const differs = (name: keyof Edit): boolean =>
      name in attributes && attributes[name] !== this.host.attribute(name);
    // Work on the old graph says nothing of the new, but labels that were hidden stay hidden.
    const step = this.host.attribute('step') === null ? null : 0;
    const reset =
      differs('edges') || differs('position')
        ? { step, solved: null, unvalued: null, moves: null }
        : undefined;
    this.held = long;
    this.run = this.fileFault = undefined;
    this.host.change({ ...attributes, ...reset });
    this.host.update();
  }
}
