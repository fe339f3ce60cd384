/** The look of a game graph and of the panel beside it. */
import { css } from 'lit';

export const graphStyles = css`
  .main {
    flex: 3 1 24em;
  }
  .side {
    flex: 1 1 17em;
  }
  .spread {
    justify-content: space-between;
  }
  .tools {
    gap: 0.4em;
  }
  .tools button {
    min-width: 2.4em;
    padding-inline: 0.55em;
  }
  .pad button {
    min-width: 2.8em;
    min-height: 2.8em;
    font-weight: 700;
  }
  .headline {
    font-size: 1.3em;
  }
  .panel {
    overflow-wrap: anywhere;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.9em;
    padding: 0;
    list-style: none;
  }
  .options .outcome,
  .data .outcome {
    width: auto;
    min-width: 1.6em;
  }
  .outcome sub {
    padding-right: 0.15em;
    line-height: 0;
  }
  @media screen and (width < 40em) {
    .data .list {
      white-space: nowrap;
    }
  }
  .canvas {
    border-radius: var(--radius);
  }
  .canvas.drawing {
    border: 1px dashed var(--edge);
    cursor: crosshair;
  }
  /* As large as fits, but a vertex stays large enough to touch, and then the picture scrolls. */
  .graph {
    display: block;
    width: clamp(
      var(--width) * 0.036em,
      min(100%, var(--width) / var(--height) * var(--tall, 28em)),
      var(--width) * 0.075em
    );
    margin: auto;
    overflow: visible;
    text-anchor: middle;
    -webkit-user-select: none;
    user-select: none;
  }
  .graph.dense {
    --tall: 36em;
  }
  .still {
    --tall: 20em;
  }
  .arrow {
    color: var(--muted);
    stroke-width: 1.8;
  }
  .dense .arrow:not(.lit, .cycle) {
    color: var(--edge);
    stroke-width: 1.1;
  }
  .arrow.cycle {
    color: var(--mark);
    stroke-dasharray: 7 4;
    stroke-width: 3;
  }
  .arrow.lit {
    color: var(--accent);
    stroke-width: 3.4;
  }
  .shaft {
    fill: none;
    stroke: currentColor;
  }
  .head {
    fill: currentColor;
  }
  .reach {
    fill: none;
    stroke: transparent;
    stroke-dasharray: none;
    stroke-width: 24;
  }
  .vertex {
    outline: none;
    fill: var(--ink);
  }
  .vertex[role],
  .drawing .arrow {
    cursor: pointer;
    touch-action: manipulation;
  }
  .body {
    fill: var(--panel);
    stroke: var(--edge);
    stroke-width: 1.8;
    transition: rx 0.25s;
  }
  .vertex.N .body {
    fill: var(--paper);
    stroke: var(--ink);
  }
  .vertex.P {
    fill: var(--p);
  }
  .vertex.P .body {
    fill: var(--p-soft);
    stroke: var(--p);
  }
  .vertex.D {
    fill: var(--mark);
  }
  .vertex.D .body {
    fill: var(--mark-soft);
    stroke: var(--mark);
    stroke-dasharray: 5 3;
  }
  .vertex .name {
    font-size: 16px;
  }
  .vertex .name.short {
    font-size: 22px;
  }
  .vertex .name.above {
    font-size: 15px;
  }
  .vertex .value {
    font-size: 24px;
    font-weight: 700;
  }
  .vertex .subscript {
    font-size: 14px;
  }
  .chosen {
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-width: 3;
  }
  .marked {
    fill: var(--mark-soft);
    stroke: var(--mark);
    stroke-width: 2.5;
  }
  .focus {
    fill: none;
    stroke-dasharray: 5 3;
    stroke-width: 2.5;
  }
  .vertex:focus-visible .focus {
    stroke: var(--ink);
  }
  .token {
    fill: var(--paper);
    font-size: 15px;
    font-weight: 700;
  }
  .token circle {
    fill: var(--accent);
    stroke: var(--paper);
    stroke-width: 2;
  }
  @media (forced-colors: active) {
    .graph {
      background: var(--paper);
      forced-color-adjust: none;
    }
  }
  @media print {
    .side:not(:has(.panel:not(.no-print) > :not(.no-print))) {
      display: none;
    }
    .graph {
      max-width: 100%;
    }
  }
`;
