/** The look of a value's summary, working and pictures. */
import { css } from 'lit';

export const valueStyles = css`
  .left {
    color: var(--left);
  }
  .right {
    color: var(--right);
  }
  .answer {
    color: var(--accent);
  }
  .headline {
    font-size: 1.5em;
  }
  .form {
    font-size: 1.35em;
    line-height: 1.7;
  }
  .long {
    display: block;
    max-height: 7.5em;
    font-size: min(1em, var(--grundy-font-size, 16px));
    font-weight: 400;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  .summary {
    gap: 0.5em 2.5em;
  }
  .summary > .stack {
    flex: 1 1 auto;
    gap: 0.45em;
  }
  .summary > .reasons {
    flex: 1 1 26em;
  }
  .summary grundy-play {
    flex: 1 1 14em;
  }
  .facts,
  .value-list,
  .descent {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .facts {
    gap: 0.2em 1.4em;
  }
  .facts div {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
  }
  .descent li {
    padding: 0.35em 0.7em;
  }
  .modes {
    justify-content: space-between;
  }
  .summary + * > .modes:first-child {
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  .line {
    gap: 0.5em;
  }
  .bar {
    margin: 0 0.15em;
    font-weight: 700;
  }
  ins,
  .form mark {
    display: inline-block;
    padding: 0 0.25em;
    border-radius: 0.25em;
    border-bottom: 0.12em solid var(--green);
    background: var(--green-soft);
    color: inherit;
    text-decoration: none;
  }
  .form :is(del, ins, mark) {
    line-height: 1.5;
  }
  svg {
    display: block;
    overflow: visible;
  }
  line {
    stroke: currentColor;
    stroke-width: 0.12em;
    stroke-linecap: round;
  }
  text {
    fill: currentColor;
    stroke: var(--paper);
    stroke-width: 0.35em;
    stroke-linejoin: round;
    paint-order: stroke;
    dominant-baseline: central;
  }
  .middle {
    text-anchor: middle;
  }
  .last {
    text-anchor: end;
  }
  .drawing {
    container-type: inline-size;
  }
  .days {
    padding: 0 0.5em 0 4em;
  }
  .band {
    fill: var(--green-soft);
  }
  .faint,
  .axis,
  .drop {
    stroke: var(--edge);
    stroke-width: 1px;
  }
  .faint {
    opacity: 0.55;
  }
  .drop,
  .option line {
    stroke-dasharray: 0.25em 0.35em;
  }
  .minor,
  .dot {
    fill: var(--muted);
  }
  .taken {
    stroke: var(--accent);
    stroke-width: 0.16em;
  }
  .passed,
  .found {
    font-weight: 700;
  }
  .pill {
    fill: var(--accent);
  }
  .found {
    fill: var(--paper);
    stroke: var(--accent);
  }
  .tree .right {
    stroke-dasharray: 0.45em 0.3em;
  }
  .ray,
  .wall line,
  .mast {
    stroke-width: 0.2em;
  }
  .end {
    fill: var(--paper);
    stroke: currentColor;
    stroke-width: 0.14em;
  }
  .closed,
  .corner {
    fill: currentColor;
  }
  .thermograph {
    width: 100%;
    max-width: 34em;
    margin: auto;
    overflow: hidden;
  }
  .tree {
    position: relative;
    width: max-content;
    margin: auto;
  }
  .tree button {
    position: absolute;
    top: calc(var(--y) * 1em);
    left: calc(var(--x) * 1em);
    min-width: 1.9em;
    min-height: 1.9em;
    padding: 0 0.4em;
    border-radius: 1em;
    white-space: nowrap;
    transform: translate(-50%, -50%);
  }
  @container (max-width: 40em) {
    .roomy,
    .day {
      display: none;
    }
    .days {
      padding: 0 2.25em;
    }
  }
  @media (forced-colors: active) {
    .drawing svg {
      background: var(--paper);
      color: var(--ink);
      forced-color-adjust: none;
    }
  }
`;
