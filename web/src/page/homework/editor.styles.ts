/** The look of the sheet editor's list of questions. */
import { css } from 'lit';

export const editorStyles = css`
  .questions {
    gap: 0.4em;
    padding: 0;
    list-style: none;
  }
  .questions > li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .questions > .open {
    border-color: var(--accent);
  }
  .questions > .later-part {
    margin-left: min(1.5em, 3vw);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10em), 1fr));
    align-items: end;
    gap: 0.6em;
  }
  .right-options {
    display: grid;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    overflow-wrap: anywhere;
  }
  .right-options .tick {
    padding: 0.2em 0;
  }
  .right-options input {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    margin: 0;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    padding: 0.2em;
  }
  .head button {
    border-color: transparent;
  }
  .toggle {
    display: flex;
    flex: 1 1 14em;
    align-items: baseline;
    gap: 0.7em;
    min-width: 0;
    text-align: left;
  }
  .toggle .grow {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    overflow-wrap: anywhere;
  }
  .worth {
    white-space: nowrap;
  }
  .faulty {
    color: var(--right);
  }
  .tools {
    display: flex;
  }
  .tools button {
    min-width: 2.4em;
    padding: 0 0.5em;
    color: var(--muted);
  }
  .body {
    padding: 0.9em;
    border-top: 1px solid var(--line);
  }
  .preview {
    position: sticky;
    top: 0.5em;
    padding: 0.7em 0.9em;
    border: 0.3em solid var(--panel);
    border-radius: var(--radius);
  }
  .settings {
    gap: 0.3em;
  }
  .settings:not(:has(input:invalid)) .incomplete {
    display: none;
  }
  .name-label {
    flex: 1 1 14em;
  }
  .adder .field {
    flex: 1 1 10em;
    max-width: 20em;
  }
`;
