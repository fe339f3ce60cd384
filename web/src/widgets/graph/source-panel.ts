/** The ways to give the widget a graph: its text, a file, or an example. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { examples, textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { tool } from '../../views/tool';
import { EXAMPLE, type Source } from './source';

const exampleGraphs = () =>
  [
    [EXAMPLE, say('Four terminals')],
    ['sub{2,3}(10)', 'sub{2,3}(10)'],
    ['nim(1,2,3)', 'nim(1,2,3)'],
    ['a -> b, c\nb -> d\nc -> e, t\nd -> b, e\ne -> t\nf -> d, t', say('A cycle')],
    ['a -> b, s\nb -> a, t\nc -> c, a, b\nd -> c, t\ne -> d, f\nf -> e, s\ns -> t', say('A draw')],
  ] as const;

const tooLong = (file?: string): string =>
  file === undefined
    ? say('This text is too long to show here, or to keep in a link.')
    : say('“{file}” is too long to show here, or to keep in a link.', { file });

export function missingNote({ missing: file }: Source): unknown {
  if (file === null) return nothing;
  return html`<p class="note warn">
    ${file ? say('The graph in “{file}” was too large to keep in this link. Open that file to see it.', { file }) : say('The graph was too large to keep in this link. Paste its text again to see it.')}
  </p>`;
}

interface Panel {
  fault?: GrundyError;
  /** What the reader of the text left out or doubted. */
  notes: readonly string[];
  readonly: boolean;
  /** False where the drawing tools have an Undo of their own, and during a game. */
  undo: boolean;
}

export function sourcePanel(source: Source, { fault, notes, readonly, undo }: Panel): TemplateResult {
  const { long, text } = source;
  const field = long
    ? html`<p>${tooLong(long.file)}</p>
        ${faultNote(fault, long.text)}`
    : textField({
        label: say('Arrows, lists, CSV, DOT or a position'),
        value: text,
        rows: Math.max(3, Math.min(8, text.split('\n', 8).length)),
        placeholder: 'a -> b, c',
        fault,
        readonly,
        onInput: (typed) => source.type(typed),
      });
  const open = ([file]: File[]): void => {
    if (file) void source.open(file);
  };
  const files = html`<div class="row tools">
    ${fileButton(say('Open a file'), open)}
    ${undo && (source.canUndo || source.canRedo) ? tool(say('Undo edit'), source.canUndo, () => source.undo()) : nothing}
  </div>`;
  return html`<div class="stack no-print">
    ${field} ${notes.map((note) => html`<p class="note small">${note}</p>`)} ${readonly ? nothing : files}
    ${faultNote(source.fileFault)}
  </div>`;
}

export const exampleChips = (source: Source): TemplateResult =>
  examples<string>(exampleGraphs(), source.text, (text) => source.replace(text));

/** Listens for both `dragover` and `drop`. */
export function takeDroppedFile(event: DragEvent, source: Source): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (file && event.type === 'drop') void source.open(file);
}
