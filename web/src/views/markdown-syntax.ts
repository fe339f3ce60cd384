/** What counts as markup: Markdown, TeX between dollars, and figures. */
import { Marked, Tokenizer, type MarkedExtension, type Token, type TokenizerExtension } from 'marked';

export interface TexToken {
  type: 'tex';
  raw: string;
  text: string;
  display: boolean;
}

export interface FigureToken {
  type: 'figure';
  raw: string;
  of: 'position' | 'graph';
  text: string;
  caption: string;
}

/** Pandoc's rule, by which `$5 and $6` is money: no space just inside a dollar, and no digit just after the last. */
const TEX = /^\$\$(?<display>(?:\\[^]|[^\\$])+)\$\$|^\$(?!\s)(?<inline>(?:\\[^]|[^\\$`])+)(?<!\s)\$(?!\d)/;
const FIGURE = /^!\[([^\]\n]*)\]\((position|graph): */;

const tex: TokenizerExtension = {
  name: 'tex',
  level: 'inline',
  start: (text) => text.indexOf('$'),
  tokenizer(text, before): TexToken | undefined {
    const match = TEX.exec(text);
    // As in `5$, or 6$`.
    if (!match || /\d$/.test(before.at(-1)?.raw ?? '')) return undefined;
    const { display, inline = '' } = match.groups ?? {};
    return { type: 'tex', raw: match[0], text: display ?? inline, display: display !== undefined };
  },
};

/** An image whose address is a position or a graph. That may hold spaces, quotes and brackets, as none may. */
const figure: TokenizerExtension = {
  name: 'figure',
  level: 'inline',
  tokenizer(text): FigureToken | undefined {
    const [opening, caption = '', of] = FIGURE.exec(text) ?? [];
    if (!opening) return undefined;
    let [end, depth] = [opening.length, 1];
    for (; depth > 0 && end < text.length; end++)
      depth += Number(text[end] === '(') - Number(text[end] === ')');
    if (depth > 0) return undefined;
    const [raw, inner] = [text.slice(0, end), text.slice(opening.length, end - 1)];
    return { type: 'figure', raw, of: of === 'graph' ? of : 'position', text: inner, caption };
  },
};

/** A star in `n*m*k` or `{*n|v*}` is notation. Emphasis stands apart, and has a word at each end. */
function isEmphasis({ type, raw }: Token, before = '', after = ''): boolean {
  if (/[\w{|,^+="-]/.test(before) || /[\w|}]/.test(after)) return false;
  return type === 'strong' || (/^[*_]+[\p{L}$][^]*(?<=[\p{L}.?!$])[*_]+$/u.test(raw) && !/\bv+\*$/.test(raw));
}

const never = (): undefined => undefined;
/** To Marked, false asks for the usual reading, and undefined refuses it. */
const onlyIf = (pattern: RegExp) => (text: string) => (pattern.test(text) ? false : undefined);

/**
 * Sheets were plain text once, and must read as they did. So a line break is kept, and whatever could be
 * mathematics, such as `* + *`, `> 0` or `# of moves` at the start of a line, is no markup.
 */
const cautious: MarkedExtension = {
  breaks: true,
  tokenizer: {
    code: never,
    def: never,
    hr: never,
    html: never,
    lheading: never,
    tag: never,
    blockquote: onlyIf(/^ *> \p{L}{2}/u),
    del: onlyIf(/^~~/),
    heading: onlyIf(/^ *#{2,} \p{L}/u),
    list: onlyIf(/^ *(?:- .*\n+ *- |1\. .*\n+ *2\. )/),
    emStrong(...args) {
      const token = Tokenizer.prototype.emStrong.apply(this, args);
      return token && isEmphasis(token, args[2], args[0][token.raw.length]) ? token : undefined;
    },
  },
};

const extensions = [tex, figure];
const DIALECTS = { lesson: new Marked({ extensions }), sheet: new Marked({ extensions }, cautious) };

export type Dialect = keyof typeof DIALECTS;

/** Code and TeX, which stay as they are, or a star that would be a bullet but that a sign follows, as in `* + * = 0`. */
const LEADING_STAR =
  /```[^]*?```|\$\$[^]*?\$\$|^([ \t>]*(?:(?:[-*+]|\d+\.) +)??)\*(?= +(?:[-+−=≠<>≤≥‖⊕:]|[|<>!][|=]) )/gm;

const withStarsKept = (text: string): string =>
  text.replace(LEADING_STAR, (whole, before?: string) => (before === undefined ? whole : `${before}\\*`));

export const tokensOf = (text: string, dialect: Dialect): Token[] =>
  DIALECTS[dialect].lexer(dialect === 'lesson' ? withStarsKept(text) : text);
