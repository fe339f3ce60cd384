/** Draws Markdown from its tokens, so that HTML in the text stays text. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MarkedToken, Token, Tokens } from 'marked';
import { tokensOf, type Dialect, type FigureToken, type TexToken } from './markdown-syntax';
import { tex, texStyles } from './tex';

/** Draws a code span. */
export type CodeView = (code: string) => unknown;

const SAFE_LINK = /^(?:#\/|https?:\/\/)/i;
/** Markdown takes the stars of `{0,*|0,*}` and `*2+1*` for emphasis, which would leave another game. */
const NIMBER_STAR = /^\*[\d|,+})-]/;

export const markdownStyles = [
  texStyles,
  css`
    .markup {
      display: flex;
      flex-direction: column;
      gap: 0.5em;
      min-width: 0;
      white-space: normal;
    }
    .markup :is(pre, blockquote) {
      margin: 0;
    }
    .markup pre {
      white-space: pre-wrap;
    }
    .figure {
      display: inline-flex;
      flex-direction: column;
      width: min(100%, 22em);
      text-align: center;
      vertical-align: middle;
      break-inside: avoid;
    }
  `,
];

/** The widget that holds the text fetches the one that draws the figure. */
function figure({ of, text, caption }: FigureToken): TemplateResult {
  const picture =
    of === 'graph'
      ? html`<grundy-graph bare mode="picture" edges=${text.replaceAll(' / ', '\n')}></grundy-graph>`
      : html`<grundy-play bare mode="picture" hide="rules" position=${text}></grundy-play>`;
  return html`<span class="figure" role="figure" aria-label=${caption || nothing}
    >${picture}<span class="muted small" aria-hidden="true">${caption}</span></span
  >`;
}

function table({ header, rows }: Tokens.Table, code: CodeView): unknown {
  return html`<div class="scroll" tabindex="0">
    <table class="data">
      <thead>
        <tr>
          ${header.map((cell) => html`<th scope="col">${draw(cell.tokens, code)}</th>`)}
        </tr>
      </thead>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${draw(cell.tokens, code)}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

function drawToken(token: MarkedToken | TexToken | FigureToken, code: CodeView): unknown {
  if (token.type === 'tex') return tex(token.text, token.display);
  if (token.type === 'figure') return figure(token);
  if (token.type === 'br') return html`<br />`;
  const inner = 'tokens' in token && token.tokens ? draw(token.tokens, code) : undefined;
  if (token.type === 'paragraph') return html`<p>${inner}</p>`;
  if (token.type === 'heading') return html`<h3>${inner}</h3>`;
  if (token.type === 'strong') return html`<strong>${inner}</strong>`;
  if (token.type === 'em') return NIMBER_STAR.test(token.raw) ? html`*${inner}*` : html`<em>${inner}</em>`;
  if (token.type === 'del') return html`<del>${inner}</del>`;
  if (token.type === 'blockquote') return html`<blockquote class="note warn">${inner}</blockquote>`;
  if (token.type === 'codespan') return code(token.text);
  if (token.type === 'code') return html`<pre>${token.text}</pre>`;
  if (token.type === 'table') return table(token, code);
  if (token.type === 'space') return nothing;
  if (token.type === 'escape') return token.text;
  if (token.type === 'link' && SAFE_LINK.test(token.href))
    return html`<a href=${token.href} rel="noreferrer">${inner}</a>`;
  // Such as `[n](n+1)`.
  if (token.type === 'link') return token.raw;
  if (token.type !== 'list') return inner ?? token.raw;
  const items = token.items.map((item) => html`<li>${draw(item.tokens, code)}</li>`);
  return token.ordered
    ? html`<ol start=${token.start}>
        ${items}
      </ol>`
    : html`<ul>
        ${items}
      </ul>`;
}

const draw = (tokens: Token[], code: CodeView): unknown =>
  tokens.map((token) => drawToken(token as MarkedToken, code));

export function markdown(text: string, code: CodeView, dialect: Dialect = 'lesson'): unknown {
  try {
    return draw(tokensOf(text, dialect), code);
  } catch {
    // Thousands of nested quotes or lists overflow the stack.
    return html`<pre>${text}</pre>`;
  }
}

/** What a teacher wrote in a sheet: a prompt, the instructions, an option, a hint or a solution. */
export function teacherText(text: string): TemplateResult {
  const drawn = (): unknown => markdown(text, (code) => html`<code>${code}</code>`, 'sheet');
  return html`<div class="markup" dir="auto" data-content>${guard([text], drawn)}</div>`;
}
