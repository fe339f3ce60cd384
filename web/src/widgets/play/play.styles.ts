/** All that surrounds the boards: the status, the controls, the analysis and the moves. */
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
  .review {
    margin-top: var(--gap);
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
  @media print {
    .moves,
    .lines {
      max-height: none;
    }
  }
`;
