/** The look of a sheet and of its questions. */
import { css } from 'lit';

export const sheetStyles = css`
  h2 {
    font-size: 1.4em;
  }
  .words {
    max-width: 46em;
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
  .stem {
    gap: 0.6em;
    max-width: 50.6em;
    margin-bottom: 0.8em;
  }
  .stem > .markup {
    font-size: 1.1em;
  }
  .questions > li.later-part {
    padding-top: 0;
    border-top: none;
  }
  .part {
    padding-left: 0.7em;
    border-left: 0.2em solid var(--line);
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
  .displaced {
    margin: 0;
    padding: 0.5em 0.7em;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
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
  }
  .prompt:focus {
    outline: none;
  }
  .game-rules {
    max-width: 57em;
  }
  .reading {
    min-height: 1.5em;
    overflow-wrap: anywhere;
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
    gap: 0.6em;
  }
  .beside > .work {
    flex: 3 1 20em;
    max-width: 50.6em;
  }
`;
