/** The look of buttons, fields and tick boxes. */
import { css } from 'lit';

export const controlStyles = css`
  button,
  input,
  progress,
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
  input:not([type='checkbox'], [type='range']) {
    min-height: 2.4em;
    padding: 0.35em 0.8em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
  }
  input[type='checkbox'] {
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
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 0.2em solid Highlight;
    }
  }
  @media print {
    .chips,
    .choice {
      display: none !important;
    }
  }
`;
