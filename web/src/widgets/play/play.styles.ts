/** The layout of the play widget. Each board brings its own look. */
import { css } from 'lit';

export const playStyles = css`
  .top {
    align-items: flex-start;
    container-type: inline-size;
  }
  /* On a phone the board comes first, and Edit brings out the field. */
  @container (width < 28em) {
    .brief .grow:not(:focus-within) {
      display: none;
    }
    .top .picker,
    .picker .field {
      flex-grow: 1;
    }
  }
  .top .grow {
    flex-basis: 17em;
  }
  .picker {
    display: flex;
    align-items: flex-end;
    gap: 0.5em;
    min-width: 0;
  }
  .picker button {
    flex: none;
  }
  .main {
    flex: 999 1 28em;
    container-type: inline-size;
  }
  .side {
    flex: 1 1 20em;
    gap: 1em;
  }
  .status {
    min-height: 3.4em;
    padding-left: 0.7em;
    border-left: 0.3em solid var(--own);
  }
  .status.waiting {
    border-left-style: dotted;
  }
  .status.over {
    padding: 0.5em 0.7em;
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--own-soft);
  }
  .status strong {
    color: var(--own);
    font-size: 1.3em;
    line-height: 1.3;
  }
  .table,
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    container-type: inline-size;
    outline: none;
  }
  .picture {
    --largest-cell: 2.6em;
    align-items: center;
    justify-content: center;
  }
  .table.sum {
    --largest-cell: 3em;
  }
  .waiting .arena {
    pointer-events: none;
  }
  .waiting :is(.counter.can, .option, .typed, .choice) {
    opacity: 0.6;
  }
  .card {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.3em;
    min-width: min(100%, 15em);
    max-width: 100%;
    padding: 0.6em 0.3em;
    border-radius: var(--radius);
    background: var(--panel);
    break-inside: avoid;
  }
  .card > :not(.arena),
  .editing .arena > :not(.board) {
    margin-inline: 0.5em;
  }
  /* Words wrap to the board's width, and never widen the card. */
  .title,
  .hint,
  .rules,
  .card .fault {
    contain: inline-size;
  }
  .title b {
    margin-right: 0.4em;
    font-weight: 650;
  }
  .hint,
  .rules {
    font-size: 0.875em;
  }

  .rules {
    color: var(--muted);
  }
  .arena {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: center;
  }
  .of-heaps .arena {
    justify-content: flex-start;
  }
  .card.of-value {
    min-width: 8.5em;
  }
  .editing .arena {
    flex-flow: column nowrap;
    align-items: stretch;
    gap: 0.5em;
  }
  .editing .board {
    align-self: center;
  }
  .piece {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    max-width: 100%;
  }
  /* Reversed, so that a tall picture opens at its foot. */
  .board {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    max-width: 100%;
    max-height: 40em;
    padding: 0.5em;
    overflow: auto;
  }
  .board > * {
    flex: none;
  }
  .piece > .worth {
    margin: -0.2em 0.5em 0.7em;
  }
  .signed {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
  }
  .sign {
    font-size: 1.5em;
  }
  .worth {
    padding: 0 0.4em;
    border: 1px solid var(--mark);
    border-radius: var(--radius);
    background: var(--mark-soft);
    font-weight: 650;
    text-align: center;
  }
  .actions {
    gap: 0.3em;
  }
  .actions button {
    padding-inline: 0.7em;
  }
  @container (width < 24em) {
    .actions button {
      min-height: 2.75em;
      padding-inline: 0.55em;
      font-size: 0.875em;
    }
    .status {
      min-height: 4.3em;
    }
  }
  .actions .last {
    margin-left: auto;
  }
  .setup {
    align-items: flex-end;
  }
  .setup .field {
    gap: 0.2em;
  }
  .verdict {
    display: flex;
    gap: 0.5em;
  }
  .verdict .outcome {
    flex: none;
  }
  .analysis {
    gap: 0.6em;
  }
  .analysis .part,
  .analysis .data th {
    font-size: 0.875em;
    font-weight: 400;
  }
  .analysis .data th {
    padding-left: 0;
  }
  .analysis .binary td {
    min-width: 1.4em;
  }
  .lines {
    display: grid;
    gap: 0.3em;
    max-height: 16em;
    margin: -0.3em;
    padding: 0.3em;
    max-width: none;
    list-style: none;
  }
  button.line {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
    width: 100%;
    opacity: 1;
    text-align: left;
  }
  .star {
    color: var(--mark);
  }
  .steps {
    padding-left: 1.4em;
  }
  /* Reversed, so that it stays scrolled to the latest move. */
  .moves {
    display: flex;
    flex-direction: column-reverse;
    max-height: 14em;
    font-size: 0.875em;
  }
  .moves ol {
    padding-left: 2.4em;
  }
  .moves b {
    color: var(--own, var(--ink));
    font-weight: 600;
  }
  .moves .thrown {
    background: var(--mark-soft);
  }
  @media (forced-colors: active) {
    .card,
    .panel {
      border: 1px solid;
    }
  }
  @media print {
    .board,
    .moves,
    .lines {
      max-height: none;
    }
  }
`;
