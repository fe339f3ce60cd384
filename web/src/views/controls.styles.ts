/** The look of text, buttons, fields, tables and notes, shared by every widget. */
import { css } from 'lit';

export const controlStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 0.18em solid var(--accent);
    outline-offset: 0.1em;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h2,
  h3,
  h4 {
    font-size: 1.05em;
    font-weight: 650;
  }
  a {
    color: var(--accent);
  }
  code,
  pre,
  .mono {
    font-family: var(--mono);
    font-size: 0.95em;
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: 0.875em;
  }
  .math {
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em var(--gap);
  }
  .row.fields {
    align-items: flex-start;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 1em 1.5em;
  }
  .grow {
    flex: 1 1 14em;
    min-width: 0;
  }
  .scroll {
    position: relative;
    max-width: 100%;
    overflow: auto;
  }
  .panel,
  .note {
    padding: 0.7em 0.9em;
    border-radius: var(--radius);
    background: var(--panel);
  }
  .note {
    border-left: 0.25em solid var(--edge);
  }
  .note.good {
    border-color: var(--green);
    background: var(--green-soft);
  }
  .note.warn {
    border-color: var(--mark);
    background: var(--mark-soft);
  }
  .note.bad {
    border-color: var(--right);
    background: var(--right-soft);
  }
  .note.progress {
    position: sticky;
    bottom: 0.5em;
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .fault code {
    display: block;
    margin-top: 0.3em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .fault mark {
    padding: 0 0.15em;
    border-radius: 0.15em;
    background: var(--right);
    color: var(--paper);
  }
  button,
  input,
  select,
  textarea {
    max-width: 100%;
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button,
  .button,
  select,
  textarea,
  input:not([type='checkbox'], [type='radio'], [type='range']) {
    min-height: 2.4em;
    padding: 0.35em 0.8em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
  }
  input[type='checkbox'],
  input[type='radio'] {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    margin: 0;
  }
  input[type='range'] {
    min-height: 1.6em;
  }
  [aria-invalid='true'] {
    border-color: var(--right) !important;
  }
  button,
  .button,
  summary {
    cursor: pointer;
    touch-action: manipulation;
  }
  .button {
    display: inline-flex;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }
  button:hover:enabled,
  .button:hover {
    border-color: var(--accent);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .primary.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--paper);
    font-weight: 600;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
    box-shadow: inset 0 -0.18em 0 var(--accent);
  }
  button.chip[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: none;
  }
  button.chip {
    min-height: 2em;
    padding: 0.1em 0.75em;
    border-color: transparent;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.875em;
  }
  .chips,
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
  }
  .field label {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }
  .label {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  .field input,
  .field textarea {
    width: 100%;
  }
  .field.notation input,
  .field.notation textarea {
    font-family: var(--mono);
  }
  .tick {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2em;
  }
  summary {
    padding: 0.25em 0;
    font-weight: 600;
  }
  table.data {
    border-collapse: collapse;
  }
  .data th,
  .data td {
    padding: 0.3em 0.7em;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  .data thead th {
    color: var(--muted);
    font-size: 0.875em;
  }
  /* P is always round and teal, and N always square and plain. */
  .outcome {
    display: inline-grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.1em solid var(--edge);
    border-radius: 0.2em;
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
    line-height: 1;
  }
  .outcome.P {
    border-color: var(--p);
    border-radius: 50%;
    background: var(--p-soft);
    color: var(--p);
  }
  .outcome.L {
    border-color: var(--left);
    border-radius: 50% 0.2em 0.2em 50%;
    background: var(--left-soft);
    color: var(--left);
  }
  .outcome.R {
    border-color: var(--right);
    border-radius: 0.2em 50% 50% 0.2em;
    background: var(--right-soft);
    color: var(--right);
  }
  .outcome.D {
    border-style: dashed;
    border-color: var(--mark);
    background: var(--mark-soft);
    color: var(--mark);
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 0.2em solid Highlight;
    }
  }
  @media print {
    .no-print,
    .chips,
    .choice {
      display: none !important;
    }
  }
`;
