/** The look of a lesson. */
import { css } from 'lit';

export const lessonStyles = css`
  h1 {
    font-size: 1.4em;
  }
  .row > h1 {
    flex: 1 1 10em;
  }
  h2 {
    font-size: 1.25em;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }
  .kind {
    display: inline-block;
    margin-right: 0.3em;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 0.7em;
    vertical-align: 0.15em;
  }
  .prose {
    max-width: 46em;
    font-size: 1.08em;
  }
  .prose pre {
    margin: 0;
    white-space: pre-wrap;
  }
  .prose blockquote {
    margin: 0;
  }
  .answer {
    padding-left: 0.8em;
    border-left: 0.25em solid var(--green);
  }
  .choices button {
    font-size: 1.08em;
  }
  .choices button[aria-disabled='true'] {
    opacity: 1;
  }
  .choices button.wrong {
    border-color: var(--right);
    background: var(--right-soft);
    color: var(--ink);
    box-shadow: inset 0 -0.18em 0 var(--right);
  }
  .choices button.right[aria-pressed='true'] {
    box-shadow: inset 0 -0.18em 0 var(--green);
  }
  .verdict {
    flex: 1 0 100%;
  }
  .verdict:empty {
    position: absolute;
  }
  .choices button.right {
    border-color: var(--green);
    background: var(--green-soft);
    color: var(--ink);
  }
  .dots {
    gap: 0.25em;
  }
  .dots button {
    min-width: 2em;
    min-height: 2em;
    padding: 0;
    border-radius: 1em;
    font-size: 0.875em;
  }
  .dots [aria-current] {
    border: 0.15em solid var(--accent);
    background: var(--accent);
    color: var(--paper);
    font-weight: 700;
  }
  .onward {
    justify-content: space-between;
    padding-top: 0.75em;
    border-top: 1px solid var(--line);
  }
  .restart {
    justify-content: center;
  }
  /* The buttons under the faults come into view with them. */
  .warning [role='alert'] {
    scroll-margin-bottom: 7em;
  }
  @media (max-width: 36em) {
    .chips button.chip {
      padding-inline: 0.5em;
    }
  }
  @media print {
    :host(:not([bare])) .frame {
      display: block;
      padding: 0;
      border: 0;
    }
  }
`;
