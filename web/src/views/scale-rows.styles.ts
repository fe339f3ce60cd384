/** The look of the Grundy scale. `--cell` is the width of a column. */
import { css } from 'lit';

export const scaleRowStyles = css`
  .instrument {
    container-type: inline-size;
  }
  .scale {
    display: flex;
    gap: 0.3em;
    line-height: 1.1;
  }
  .names > div {
    display: flex;
    align-items: center;
  }
  .names span {
    width: 4.1em;
    color: var(--muted);
    font-size: 0.68em;
    font-weight: 600;
  }
  .names .more span {
    padding-block: 0.3em;
    border-radius: 0.3em;
    background: var(--mark-soft);
    color: var(--mark);
    text-align: center;
  }
  .window {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    border-radius: 0.2em;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }
  .line {
    position: relative;
    height: 2.4em;
  }
  .line.brackets,
  .line.heaps {
    height: 1.3em;
  }
  .line.sums,
  .line.compared {
    height: 2em;
  }
  .window .slides {
    cursor: grab;
  }
  .cells,
  .bracket {
    position: absolute;
    inset-block: 0;
    left: 0;
    transform: translateX(calc(var(--x) * var(--cell)));
  }
  .cells {
    display: flex;
  }
  .cells > div {
    display: grid;
    flex: none;
    width: var(--cell);
    place-items: center;
    white-space: nowrap;
  }
  .heaps .cells > div {
    width: calc(var(--cell) / 0.75);
    color: var(--muted);
    font-size: 0.75em;
  }
  .heaps b {
    color: var(--accent);
  }
  .box {
    display: grid;
    width: calc(100% - 0.24em);
    height: calc(100% - 0.3em);
    border: 1px solid var(--edge);
    border-radius: 0.2em;
    font-weight: 650;
    place-items: center;
  }
  .values .box {
    font-size: 1.15em;
  }
  .box.empty {
    border: 1px dashed var(--line);
  }
  .box.zero {
    border-color: var(--p);
    border-radius: 2em;
    background: var(--p-soft);
    color: var(--p);
  }
  .box.reached {
    border: 0.14em solid var(--mark);
  }
  .box.reached:not(.zero) {
    background: var(--mark-soft);
  }
  .box.here {
    border: 0.16em solid var(--accent);
    box-shadow: 0 0 0 0.1em var(--accent-soft);
  }
  .compared .box {
    border-color: transparent;
    font-weight: 400;
  }
  .paper {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    /* The overlap hides the seams between cells. */
    width: calc(100% + 1px);
    height: 2.1em;
    border-block: 1px solid var(--edge);
    background: var(--panel);
  }
  .paper b,
  .moves small {
    color: var(--mark);
    font-size: 0.8em;
    font-weight: 650;
  }
  .reversed small {
    color: var(--muted);
    font-size: 0.56em;
  }
  .paper.pointer {
    border: 1px solid var(--accent);
    border-radius: 0 0.5em 0.5em 0;
    background: var(--accent);
  }
  .paper.pointer > * {
    color: var(--paper);
  }
  .bracket {
    width: calc(var(--span) * var(--cell) - 0.3em);
    margin-left: 0.15em;
    color: var(--muted);
    line-height: 0.6;
    text-align: center;
  }
  .bracket span {
    font-size: 0.7em;
  }
  .bracket::after {
    position: absolute;
    inset: auto 0 0;
    height: 0.3em;
    border: 0.1em solid var(--edge);
    border-bottom: 0;
    border-radius: 0.25em 0.25em 0 0;
    content: '';
  }
  .bracket.observed::after {
    border-style: dashed dashed none;
  }
  @media (forced-colors: active) {
    .paper.pointer {
      --accent: Highlight;
      --paper: HighlightText;
      forced-color-adjust: none;
    }
  }
  @container (min-width: 44em) {
    .scale:not(.tall) {
      font-size: 1.3em;
    }
  }
`;
