/** Draws Markdown from its tokens, so that HTML in the text stays text. */
import { html, nothing } from 'lit';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

/** Draws a code span. */
export type CodeView = (code: string) => unknown;

const SAFE_LINK = /^(?:#\/|https?:\/\/)/i;
/** Markdown takes the stars of `{0,*|0,*}` and `*2+1*` for emphasis, which would leave another game. */
const NIMBER_STAR = /^\*[\d|,+})-]/;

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

function drawToken(token: MarkedToken, code: CodeView): unknown {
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

export function markdown(text: string, code: CodeView): unknown {
  try {
    return draw(Lexer.lex(text), code);
  } catch {
    // Thousands of nested quotes or lists overflow the stack.
    return html`<pre>${text}</pre>`;
  }
}
