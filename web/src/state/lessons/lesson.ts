/** Reads a lesson file: Markdown, in which each `##` heading starts a step. docs/lessons.md has the format. */
import { GrundyError } from '../../engine/error';
import { fault, say, type Complaint } from '../../text/say';
import type { Attributes } from '../link';
import { WIDGET_ROUTES } from '../routes';

/** A file that does not say is version 1. */
const VERSION = 1;
const LONGEST_LESSON = 50_000;
const MOST_WIDGETS_IN_A_STEP = 8;
/** Markdown pads a table's short rows, so a short text can ask for millions of cells. */
const MOST_CELLS = 20_000;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export type Block =
  | { kind: 'text'; markdown: string }
  | { kind: 'widget'; tag: string; attributes: Attributes }
  | { kind: 'choices'; choices: { text: string; right: boolean }[] };

export interface Step {
  /** What comes before a colon in the heading, such as "Predict". */
  label?: string;
  title: string;
  blocks: Block[];
  /** Hidden until it is revealed. */
  answer?: Block[];
}

/** Something for the engine to work out, such as `value nim(1,2)`. */
export interface Fact {
  question: string;
  /** What the text takes the answer to be, if it is a check and not a gap to fill. */
  claim?: string;
  line: number;
}

export interface Lesson {
  title: string;
  summary: string;
  /** Its named games, one after another. */
  games: string;
  steps: Step[];
  facts: Fact[];
  /** The lines of comments that never close. One shows as text, or swallows all up to the next. */
  openComments: number[];
}

/** The pieces that are not plain Markdown, each at the start of a line. */
const PIECE = new RegExp(
  [
    /^(?<fence>```[^]*?^```)/,
    /^(?<level>#{1,3})[ \t]+(?<heading>.*)/,
    /^[ \t]*<!--(?<comment>[^]*?)-->/,
    /^[ \t]*<(?<tag>grundy-[\w-]+)(?![\w-])(?<attributes>(?:"[^"]*"|'[^']*'|[^"'>])*)>\s*(?:<a [^<]*<\/a>\s*)?<\/\k<tag>>/,
    /^[ \t]*(?<broken><grundy-.*)/,
    /^[ \t]*<script src="[^"\n]*grundy(?:-light)?\.js".*/,
    /^(?<choices>(?: {0,3}[-*+] +\[[ x]\] .*(?:\n(?:[ \t]*\n)*|$))+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

function readAttributes(text: string): Attributes {
  const decode = (entity: string, code?: string, name = ''): string =>
    code ? String.fromCodePoint(Math.min(Number(code), 0x10ffff)) : (ENTITIES[name] ?? entity);
  const pairs = [...text.matchAll(/([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|(\S+)))?/g)].map(
    ([, name = '', ...values]): [string, string] => [
      name.toLowerCase(),
      values.join('').replace(/&(?:#(\d+)|(amp|lt|gt|quot|apos));/g, decode),
    ],
  );
  return Object.fromEntries(pairs);
}

/** The question in a gap such as `= value {0|1}`. In a table its bars are escaped. */
export const questionIn = (code: string): string => code.slice(1).trim().replaceAll('\\|', '|');

export const tooNew = (): Complaint =>
  fault('lesson-too-new', 'This lesson was written for a newer playground. Reload the page to update it.');

function mostCells(markdown: string): number {
  const lines = markdown.split('\n');
  return lines.length * lines.reduce((most, line) => Math.max(most, line.split('|').length - 1), 0);
}

class Reader {
  readonly lesson: Lesson = { title: '', summary: '', games: '', steps: [], facts: [], openComments: [] };
  private blocks?: Block[];

  constructor(private readonly text: string) {}

  prose(start: number, end: number): void {
    const markdown = this.text.slice(start, end);
    if (!markdown.trim()) return;
    if (mostCells(markdown) > MOST_CELLS) {
      const problem = fault(
        'lesson-table-too-large',
        'The table after this is too large: the limit is {most, number} cells.',
        { most: MOST_CELLS },
      );
      throw new GrundyError({ code: 'limit', ...this.placed(start, problem) });
    }
    for (const { 1: code = '', index } of markdown.matchAll(/`(=[^`\n]+)`/g)) {
      this.lesson.facts.push({ question: questionIn(code), line: this.lineOf(start + index) });
    }
    const open = markdown.search(/^[ \t]*<!--/m);
    if (open >= 0) this.lesson.openComments.push(this.lineOf(start + open));
    if (this.blocks) this.blocks.push({ kind: 'text', markdown });
    else this.lesson.summary = `${this.lesson.summary}\n\n${markdown.trim()}`.trim();
  }

  piece(match: RegExpExecArray): void {
    const { fence, level, heading = '', comment, tag, attributes = '', broken, choices } = match.groups ?? {};
    if (fence) this.add({ kind: 'text', markdown: fence }, match);
    if (level) this.heading(level.length, heading.replace(/\s#+\s*$/, '').trim(), match);
    if (comment) this.comment(comment.trim(), match);
    if (broken)
      this.fail(
        match,
        fault('lesson-widget-unclosed', 'This widget lacks a closing quote or its closing tag.'),
      );
    if (tag) {
      if (!Object.values(WIDGET_ROUTES).some((route) => route.tag === tag.toLowerCase())) {
        this.fail(match, fault('lesson-widget-unknown', 'There is no widget named {tag}.', { tag }));
      }
      this.add({ kind: 'widget', tag: tag.toLowerCase(), attributes: readAttributes(attributes) }, match);
    }
    if (choices) {
      const each = [...choices.matchAll(/\[(.)\] (.*)/g)].map(([, tick, text = '']) => ({
        text: text.trim(),
        right: tick !== ' ',
      }));
      this.add({ kind: 'choices', choices: each }, match);
    }
  }

  private heading(level: number, heading: string, match: RegExpExecArray): void {
    const step = this.lesson.steps.at(-1);
    if (level === 1) {
      if (this.lesson.title)
        this.fail(match, fault('lesson-second-title', 'A lesson has one title. Start a step with ##.'));
      this.lesson.title = heading;
    } else if (level === 2) {
      const [, label, title = heading] = /^([^:]{1,20}): +(.+)/.exec(heading) ?? [];
      this.lesson.steps.push({ label, title, blocks: (this.blocks = []) });
    } else if (step && /^answer:?$/i.test(heading)) {
      this.blocks = step.answer ??= [];
    } else {
      this.add({ kind: 'text', markdown: match[0] }, match);
    }
  }

  private comment(comment: string, match: RegExpExecArray): void {
    // It has run on to the end of the next one.
    if (comment.includes('<!--')) this.lesson.openComments.push(this.lineOf(match.index));
    const version = /^grundy lesson (\d+)$/i.exec(comment)?.[1];
    if (version && Number(version) !== VERSION) this.fail(match, tooNew());
    if (/^game\s*\{/i.test(comment)) this.lesson.games = `${this.lesson.games}\n${comment}`.trim();
    if (!/^check:/i.test(comment)) return;
    for (const check of comment.slice('check:'.length).split(/[;\n]/)) {
      if (!check.trim()) continue;
      const [question = '', claim] = check.split(/ is (.*)/).map((part) => part.trim());
      if (!claim)
        this.fail(
          match,
          fault('lesson-check-unreadable', 'Write a check like this: {example}.', {
            example: 'value nim(1,2) is *3',
          }),
        );
      this.lesson.facts.push({ question, claim, line: this.lineOf(match.index) });
    }
  }

  private add(block: Block, match: RegExpExecArray): void {
    if (!this.blocks)
      this.fail(match, fault('lesson-outside-step', 'Start a step first, with a ## heading.'));
    this.blocks.push(block);
    if (this.blocks.filter(({ kind }) => kind === 'widget').length > MOST_WIDGETS_IN_A_STEP) {
      this.fail(
        match,
        fault('lesson-too-many-widgets', 'A step may hold at most {most} widgets.', {
          most: MOST_WIDGETS_IN_A_STEP,
        }),
      );
    }
  }

  private lineOf(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }

  private placed(offset: number, { id, message: problem }: Complaint): Complaint {
    return { id, message: say('Line {line}: {problem}', { line: this.lineOf(offset), problem }) };
  }

  private fail({ index: start, 0: whole }: RegExpExecArray, problem: Complaint): never {
    const span = { start, end: start + (whole.split('\n', 1)[0]?.length ?? 0) };
    throw new GrundyError({ code: 'syntax', ...this.placed(start, problem), span });
  }
}

/** The text as `readLesson` sees it, and as the spans of its errors count it. */
export const tidyLesson = (file: string): string =>
  file
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');

export function readLesson(file: string): Lesson {
  if (file.length > LONGEST_LESSON) {
    throw new GrundyError({
      code: 'limit',
      ...fault('lesson-too-long', 'A lesson may have at most {most, number} characters.', {
        most: LONGEST_LESSON,
      }),
    });
  }
  const text = tidyLesson(file);
  const reader = new Reader(text);
  let at = 0;
  for (const match of text.matchAll(PIECE)) {
    reader.prose(at, match.index);
    reader.piece(match);
    at = match.index + match[0].length;
  }
  reader.prose(at, text.length);
  const { lesson } = reader;
  if (lesson.title && lesson.steps.length > 0) return lesson;
  throw new GrundyError({
    code: 'syntax',
    ...fault(
      'lesson-incomplete',
      'A lesson needs a title, as in “# Nim”, and at least one step, as in “## Play: Two heaps”.',
    ),
  });
}
