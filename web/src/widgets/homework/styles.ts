/** The look of a sheet and of its questions. */
import { css } from 'lit';

export const sheetStyles = css`
  h2 {
    font-size: 1.4em;
  }
  .words {
    max-width: 46em;
    white-space: pre-line;
  }
  .spread {
    justify-content: space-between;
  }
  .entry {
    max-width: 32em;
  }
  .entry .row {
    align-items: flex-end;
  }
  .entry .grow {
    flex-basis: 9em;
  }
  .questions {
    padding: 0;
    list-style: none;
  }
  .questions > li {
    break-inside: avoid;
  }
  .questions > li + li,
  * + .questions > li {
    padding-top: 1em;
    border-top: 1px solid var(--line);
  }
  .questions > li:not(:last-child) {
    padding-bottom: 1em;
  }
  .code {
    width: 100%;
    word-break: break-all;
  }
`;

export const questionStyles = css`
  .frame {
    gap: 0.6em;
  }
  .heading {
    font-weight: 650;
  }
  .standing {
    margin-left: auto;
  }
  .prompt {
    max-width: 46em;
    font-size: 1.1em;
    white-space: pre-line;
  }
  .answer {
    align-items: flex-end;
  }
  .answer .grow {
    flex: 1 1 9em;
    max-width: 26em;
  }
  .answer .cells {
    margin-right: 1px;
  }
  .note {
    max-width: 50.6em;
    overflow-wrap: anywhere;
  }
  .note ol {
    padding-left: 1.8em;
  }
  .note:focus {
    outline: none;
  }
  .beside {
    align-items: center;
    gap: 0.6em 1.5em;
  }
  .picture {
    flex: 1 1 15em;
  }
  .work {
    flex: 3 1 20em;
    gap: 0.6em;
  }
`;
