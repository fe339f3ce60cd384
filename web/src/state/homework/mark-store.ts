/** A teacher's marks for one sheet in this browser. They outlast the tab, and two tabs add to each other's. */
import { marksFile, mergedMarks, readMarksFile, withMark, type GivenMark } from './given-marks';

export class MarkStore {
  marks: GivenMark[] = [];
  /** False while the browser's storage lacks some of them. */
  isKept = true;
  readonly key: string;

  constructor(readonly sheet: string) {
    this.key = `grundy:marks:${sheet}`;
    this.refresh();
  }

  /** Says whether the storage could be read. What cannot be, such as a newer version's marks, is left as it is. */
  refresh(): boolean {
    try {
      const text = localStorage.getItem(this.key);
      const stored = text === null ? [] : readMarksFile(text, this.sheet);
      this.marks = this.isKept ? stored : mergedMarks(stored, this.marks);
      return true;
    } catch {
      return false;
    }
  }

  private change(changed: (marks: GivenMark[]) => GivenMark[]): void {
    const isReadable = this.refresh();
    this.marks = changed(this.marks);
    this.isKept = false;
    if (!isReadable) return;
    try {
      if (this.marks.length > 0) localStorage.setItem(this.key, marksFile(this.sheet, this.marks));
      else localStorage.removeItem(this.key);
      this.isKept = true;
    } catch {
      // The page then asks for them to be saved as a file.
    }
  }

  give(mark: Omit<GivenMark, 'time'>): void {
    this.change((marks) => withMark(marks, mark));
  }

  add(more: GivenMark[]): void {
    this.change((marks) => mergedMarks(marks, more));
  }

  forget(): void {
    this.change(() => []);
  }
}
