/** The look of a table of values. */
import { css } from 'lit';

export const chartStyles = css`
  .chart {
    display: grid;
    grid-template:
      'up-letter up-letter' auto
      'up square' auto
      '. across' 1.3em
      '. across-letter' auto / calc(var(--digits) * 0.5em + 0.4em) minmax(0, 1fr);
  }
  .chart.wrapped {
    grid-template-areas: 'up-letter across' 'up square' '. .' '. .';
    grid-template-rows: 1.3em auto 0 0;
  }
  .letter {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.2;
  }
  .letter.up {
    grid-area: up-letter;
  }
  .letter.across {
    grid-area: across-letter;
    justify-self: end;
  }
  .axis {
    position: relative;
    color: var(--muted);
    font-size: 0.72em;
  }
  .axis span {
    --at: calc((var(--place) + 0.5) * 100% / var(--side));
    position: absolute;
  }
  .axis.up {
    grid-area: up;
  }
  .axis.up span {
    top: var(--at);
    right: 0.4em;
    translate: 0 -50%;
  }
  .axis.across {
    grid-area: across;
  }
  .axis.across span {
    top: 0.15em;
    left: var(--at);
    translate: -50%;
  }
  .square {
    grid-area: square;
    container-type: inline-size;
    aspect-ratio: 1;
    cursor: pointer;
    touch-action: pan-x pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  .cells {
    --cell: calc(100cqi / var(--side));
    height: 100cqi;
  }
  .cells > * {
    display: flex;
    height: var(--cell);
  }
  [role='gridcell'] {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--cell);
    border: 1px solid var(--paper);
    border-radius: 14%;
    background: var(--panel);
    font-size: min(1.2em, var(--cell) * 1.15 / var(--letters));
    line-height: 1;
    white-space: nowrap;
  }
  .is-N:not([aria-selected='true']) {
    color: var(--muted);
  }
  .cells .hued.is-N {
    background: hsl(var(--hue) 85% 58% / 0.3);
    color: var(--ink);
  }
  .cells .is-P,
  .key .outcome.P {
    border-radius: 50%;
    background: var(--p);
    color: var(--paper);
    font-weight: 700;
  }
  .cells .is-L {
    background: var(--left-soft);
    color: var(--left);
  }
  .cells .is-R {
    background: var(--right-soft);
    color: var(--right);
  }
  .cells .is-D {
    background: var(--mark-soft);
    color: var(--mark);
  }
  .cells .is-none {
    background: none;
  }
  .by-both {
    --ring: var(--ink);
  }
  .by-left {
    --ring: var(--left);
  }
  .by-right {
    --ring: var(--right);
  }
  :is(.by-both, .by-left, .by-right)::before {
    content: '';
    position: absolute;
    inset: -1px;
    border: max(1.5px, 0.1em) solid var(--ring);
    border-radius: 18%;
  }
  .by-right::before {
    border-style: dashed;
  }
  /* The cut corner tells it from its neighbours without colour. */
  .wrong.wrong.wrong.wrong {
    background: linear-gradient(225deg, var(--ink) 17%, transparent 0) var(--right);
    color: var(--paper);
    font-weight: 700;
  }
  .cells [aria-selected='true'] {
    z-index: 1;
    box-shadow: 0 0 0 max(1px, 0.08em) var(--paper);
    outline: max(2.5px, 0.2em) solid var(--accent);
    outline-offset: max(1px, 0.08em);
    font-weight: 700;
  }
  .mosaic {
    position: relative;
    height: 100cqi;
    background: var(--panel);
    cursor: crosshair;
  }
  .mosaic > * {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
  }
  .mosaic circle {
    stroke: var(--accent);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    padding: 0;
    list-style: none;
  }
  .key li {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .swatch {
    position: relative;
    width: 1.3em;
    height: 1.3em;
    border-radius: 14%;
  }
  @media (forced-colors: active) {
    .square,
    .swatch {
      background: var(--paper);
      color: var(--ink);
      forced-color-adjust: none;
    }
  }
`;
