/** The look of the answer controls. */
import { css } from 'lit';

export const answerStyles = css`
  .keyed {
    gap: 0.4em;
  }
  .answer {
    align-items: flex-end;
  }
  .answer .grow {
    flex: 1 1 9em;
    max-width: 26em;
  }
  .keypad {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.2em;
    max-width: 22em;
  }
  .keypad.digits {
    grid-template-columns: repeat(6, 1fr);
  }
  .keypad button {
    min-width: 0;
    padding: 0;
    border-color: var(--line);
    background: var(--panel);
    font-size: 1.1em;
    line-height: 1;
  }
  .keypad button:active {
    background: var(--accent-soft);
  }
  .keypad .word span {
    font-size: 0.72em;
  }
  .keypad .long {
    grid-column: span 2;
  }
  .filling .keypad {
    position: sticky;
    bottom: 0;
    padding: 0.3em 0;
    background: var(--paper);
  }
  .options {
    display: grid;
    gap: 0.35em;
    max-width: 32em;
  }
  .options button {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    min-height: 2.75em;
    text-align: start;
  }
  .options button > span:not(.box) {
    flex: 1;
    min-width: 0;
  }
  .options button[aria-pressed='true'] {
    opacity: 1;
    box-shadow: none;
  }
  .box {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    border: 0.1em solid var(--edge);
    border-radius: 50%;
  }
  .several .box {
    border-radius: 0.2em;
  }
  [aria-pressed='true'] > .box {
    border: 0.35em solid var(--accent);
  }
  div.cells {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 0;
    margin-right: 1px;
  }
  table.cells {
    margin: 0 0.3em 0.3em 0;
    border-collapse: collapse;
  }
  .cells th {
    color: var(--muted);
    font-size: 0.875em;
  }
  .cells td {
    padding: 0;
    white-space: nowrap;
  }
  .cells tr > :first-child {
    padding-right: 0.5em;
    text-align: right;
  }
  .cell {
    display: flex;
    flex-direction: column;
    min-width: 2.5em;
    max-width: 8em;
    margin: 0 -1px -1px 0;
    text-align: center;
  }
  .cell .label {
    padding: 0 0.3em;
  }
  .cells .cell input {
    width: 2.5em;
    min-width: 100%;
    height: 2.5em;
    padding: 0;
    border-radius: 0;
    text-align: center;
    scroll-margin-bottom: 11em;
  }
  .wide .cell {
    min-width: 4em;
  }
  .cell input:focus,
  .cell.current input {
    position: relative;
  }
  .cells .cell.current input {
    background: var(--accent-soft);
    box-shadow: inset 0 -0.2em 0 var(--accent);
  }
  .cells .cell.wrong input {
    border: 0.2em solid var(--right);
    background: var(--right-soft);
  }
  .cells .cell.look input {
    border: 0.15em dashed var(--mark);
    background: var(--mark-soft);
  }
  @media (forced-colors: active) {
    .cells .cell.current input {
      border-bottom: 0.3em solid Highlight;
    }
  }
`;
