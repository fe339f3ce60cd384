/** Writes results to standard output, a piece at a time, so that millions of values need little memory. */
import { once } from 'node:events';

const PIECE = 65_536;

/** Ends the text with a line end if it has none. */
export async function print(text: string | Iterable<string>): Promise<void> {
  let waiting = '';
  for (const piece of typeof text === 'string' ? [text] : text) {
    if (waiting.length >= PIECE) {
      if (!process.stdout.write(waiting)) await once(process.stdout, 'drain');
      waiting = '';
    }
    waiting += piece;
  }
  process.stdout.write(waiting.endsWith('\n') ? waiting : `${waiting}\n`);
}

const isRow = (value: unknown): value is Uint32Array => ArrayBuffer.isView(value);

/** JSON in which a typed array is a list. */
export function* toJson(value: unknown): Iterable<string> {
  if (!isRow(value)) {
    yield JSON.stringify(value, (_name, item: unknown) => (isRow(item) ? Array.from(item) : item));
    return;
  }
  yield '[';
  for (let i = 0; i < value.length; i += PIECE)
    yield (i > 0 ? ',' : '') + value.subarray(i, i + PIECE).join();
  yield ']';
}
