/** TeX as MathML. The typesetter is fetched with the first formula, and until then the source stands in. */
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { say } from '../text/say';

/** In ems and in points, so that no rule or space covers the page. */
const LARGEST: [number, number] = [20, 200];

export const texStyles = css`
  .tex math {
    font-family: 'Cambria Math', 'STIX Two Math', 'STIXTwoMath-Regular', 'Noto Sans Math', math;
    font-size: 1.08em;
  }
  .tex math * {
    border-color: currentColor;
  }
  .tex.display {
    display: block;
    padding: 0.4em 0;
    overflow: auto hidden;
  }
  .tex code {
    overflow-wrap: anywhere;
  }
  .tml-left {
    text-align: left;
  }
  .tml-right {
    text-align: right;
  }
  /* Chromium draws no menclose. */
  @supports (not (-webkit-backdrop-filter: blur(1px))) and (not (-moz-appearance: none)) {
    .tml-overline {
      border-top: 0.065em solid;
    }
    .tml-underline {
      border-bottom: 0.065em solid;
    }
  }
`;

/** Without `trust`, Temml refuses the commands that link, fetch or style. */
async function typesetTex(source: string, displayMode: boolean): Promise<HTMLElement> {
  const { default: temml } = await import('temml');
  const holder = document.createElement('span');
  temml.render(source, holder, { displayMode, throwOnError: true, trust: false, maxSize: LARGEST });
  return holder;
}

export function tex(source: string, display: boolean): TemplateResult {
  const raw = html`<code>${source}</code>`;
  const failed = (): unknown =>
    html`${raw} <span class="muted small">${say('(TeX that could not be typeset)')}</span>`;
  return html`<span class="tex ${display ? 'display' : ''}" translate="no"
    >${guard([source, display], () => until(typesetTex(source, display).catch(failed), raw))}</span
  >`;
}
