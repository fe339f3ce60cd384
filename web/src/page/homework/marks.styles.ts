/** The look of the marks page. */
import { css } from 'lit';

export const marksStyles = css`
  .drop {
    align-items: center;
    justify-content: center;
    align-self: stretch;
    padding: 1em;
    border: 0.12em dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .drop.over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .drop .row {
    justify-content: center;
  }
  .table {
    container-type: inline-size;
  }
  .marks {
    width: 100%;
  }
  .marks.data :is(td, th):not(:first-child) {
    text-align: center;
  }
  .marks.data :is(td, th) {
    padding: 0.15em 0.4em;
  }
  .marks th button {
    min-height: 1.9em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: left;
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
  .marks tbody th {
    min-width: 8em;
  }
  .listed {
    margin-left: 0.3em;
    font-weight: normal;
  }
  .late {
    padding: 0.05em 0.5em;
    border-radius: 1em;
    background: var(--mark-soft);
    font-weight: normal;
  }
  .marks tfoot {
    color: var(--muted);
  }
  .full {
    background: var(--green-soft);
  }
  .part {
    background: var(--mark-soft);
  }
  .none {
    background: var(--right-soft);
  }
  .marks.data .opened {
    padding: 0;
  }
  /* It stays in view, however wide the table is. */
  .script {
    text-align: start;
    position: sticky;
    left: 0;
    width: 100cqw;
    padding: 0.5em;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  .script .columns:has(.field) {
    margin-bottom: 0.5em;
  }
  .written {
    margin: 0.3em 0;
    padding-left: 0.6em;
    border-left: 0.2em solid var(--edge);
    white-space: pre-wrap;
  }
  .script .numbered > li {
    margin-top: 0.5em;
    break-inside: avoid;
  }
  .script .picture {
    max-width: 16em;
  }
  .bar {
    height: 0.4em;
    border-radius: 0.2em;
    background: linear-gradient(to right, var(--green) var(--share), var(--line) 0);
    forced-color-adjust: none;
  }
  .question {
    gap: 0.4em;
    break-inside: avoid;
  }
  .mistake {
    display: flex;
    gap: 0.6em;
  }
  .mistake strong {
    min-width: 2ch;
    text-align: right;
  }
  @media print {
    .notices ::details-content {
      content-visibility: visible;
    }
    /* Paper does not scroll, so the type shrinks until every column fits. */
    .table {
      overflow: visible;
    }
    .marks {
      font-size: min(1em, 100cqw / (14 + 2.6 * var(--questions)));
    }
    .marks th button {
      color: inherit;
      text-decoration: none;
    }
    .marks tfoot {
      display: table-row-group;
    }
    .script {
      font-size: 10pt;
    }
    h2 {
      break-after: avoid;
    }
  }
`;
