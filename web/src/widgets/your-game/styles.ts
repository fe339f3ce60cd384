/** The look of `<grundy-your-game>`: the rules beside their picture, or above it where there is no room. */
import { css } from 'lit';

export const yourGameStyles = css`
  .frame {
    container-type: inline-size;
  }
  .rules {
    flex: 1 1 20em;
  }
  .picture {
    flex: 3 1 36em;
  }
  .starts .chips {
    flex: 1;
    padding: 0.2em 0.2em 0.4em;
  }
  .starts:not(.all) .chips {
    flex-wrap: nowrap;
    padding-right: 2em;
    mask: linear-gradient(to left, transparent, #000 2em);
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .starts .chip {
    flex: none;
  }
  .starts > .chip {
    margin-top: 0.25em;
    border-color: var(--edge);
    background: var(--paper);
  }
  .starts {
    display: flex;
    align-items: flex-start;
    gap: 0.3em;
    margin-bottom: -0.5em;
  }
  .field.notation textarea {
    display: block;
    max-height: 20em;
    field-sizing: content;
    min-height: 4em;
    padding-inline: 0.6em;
    font-variant-ligatures: none;
  }
  @container (width > 57em) {
    .field.notation textarea {
      font-size: 0.92em;
    }
  }
  .read-back {
    padding-left: 1.1em;
  }
  .read-back ::marker {
    color: var(--accent);
  }
  .trial,
  .trial > .stack {
    gap: 0.5em;
  }
  .trial .field label {
    flex-direction: row;
    align-items: center;
    gap: 0.6em;
  }
  .trial .field input {
    min-width: 0;
  }
  .moves {
    overflow-wrap: anywhere;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .verdict .outcome {
    flex: none;
  }
  .first-values {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    padding: 0;
    list-style: none;
  }
  .first-values li {
    display: flex;
    flex-direction: column;
    min-width: 1.9em;
    max-width: 100%;
    text-align: center;
  }
  .first-values small {
    padding-inline: 0.2em;
    color: var(--muted);
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }
  .first-values b {
    padding: 0.15em 0.2em;
    border: 1px solid var(--edge);
    border-radius: 0.2em;
    background: var(--paper);
    font-weight: 500;
  }
  .first-values .is-P b {
    border-color: var(--p);
    border-radius: 1em;
    background: var(--p-soft);
    color: var(--p);
    font-weight: 700;
  }
  .crib dd {
    margin-bottom: 0.4em;
    color: var(--muted);
  }
  /* Where the picture is under the rules, it has their width already. */
  @container (width < 57em) {
    .fold[aria-expanded='true'] {
      display: none;
    }
  }
  .switches {
    justify-content: space-between;
    padding-bottom: 0.6em;
    border-bottom: 1px solid var(--line);
  }
  .onward {
    gap: 0.4em;
    padding-top: 0.9em;
    border-top: 1px solid var(--line);
  }
`;
