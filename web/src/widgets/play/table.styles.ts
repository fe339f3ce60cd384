/** The cards that hold the boards, in play, in the editor and in a picture. Each board brings its own look. */
import { css } from 'lit';

export const tableStyles = css`
  .table,
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    container-type: inline-size;
  }
  /* How large a board may grow. A wide table, as on a projector, has room to spare. */
  .table {
    --spare: max(0px, 100cqi - 32em);
    --tallest: 19.5em;
    --largest-cell: calc(4.2em + var(--spare) / 3);
    --largest-counter: calc(3em + var(--spare) / 5);
    --largest-coin: calc(2.6em + var(--spare) / 6);
  }
  .picture {
    --spare: 0px;
    --tallest: var(--grundy-picture-height, 21em);
    --largest-cell: 2.6em;
    --largest-counter: 2.6em;
    --largest-coin: 2.6em;
    align-items: center;
    justify-content: center;
  }
  .table.sum {
    --spare: 0px;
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
  .card.of-value:has(.told) {
    min-width: min(100%, 15em);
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
  /* Plants stand on one level. */
  .signed:has(.bush) {
    align-self: flex-end;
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
  @media (forced-colors: active) {
    .card {
      border: 1px solid;
    }
  }
  @media print {
    .board {
      max-height: none;
    }
  }
`;
