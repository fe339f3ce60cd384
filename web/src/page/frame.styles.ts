/** The look of the navigation, the title row and the dialogs. */
import { css } from 'lit';

export const frameStyles = css`
  .frame {
    --side: max(0.5em, min(2vw, 1.5em), (100% - 66em) / 2);
    min-height: 100vh;
    gap: 0;
  }
  header {
    display: var(--around-view, block);
    padding: 0 var(--side);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }
  .bar,
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .bar {
    gap: 0 1.5em;
    padding: 0.35em 0;
  }
  header a {
    color: inherit;
    text-decoration: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.2em;
    margin-right: auto;
    font-size: 1.1em;
    font-weight: 700;
  }
  .brand img {
    width: 1.5em;
    height: 1.5em;
  }
  .sections a {
    padding: 0.35em 0.9em;
    border-radius: 1.2em;
    font-weight: 600;
  }
  .sections [aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .tabs a {
    padding: 0.35em 0.8em;
    border-bottom: 0.18em solid transparent;
    color: var(--muted);
  }
  .tabs [aria-current] {
    border-color: var(--accent);
    color: var(--ink);
    font-weight: 600;
  }
  nav a:hover {
    color: var(--accent);
  }
  grundy-language-switch {
    margin-right: -1.25em;
  }
  .scheme {
    display: grid;
    padding: 0.5em;
    border-color: transparent;
    place-items: center;
  }
  .scheme svg {
    width: 1.25em;
    fill: currentColor;
  }
  .scheme circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75em;
    padding: 0.9em var(--side);
  }
  main:focus-visible {
    outline: none;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 1em;
  }
  h1 {
    font-size: 1.5em;
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  .heading p {
    flex: 1 0 100%;
  }
  .actions,
  .heading > button {
    margin-left: auto;
  }
  .actions {
    display: flex;
    gap: 0.4em;
  }
  footer {
    display: var(--around-view, block);
    padding: 1em var(--side);
    text-align: center;
  }
  dialog {
    width: min(62em, 100vw - 1em);
    max-width: none;
    max-height: calc(100dvh - 1em);
    padding: clamp(0.75em, 2.5vw, 1.25em);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(16 18 28 / 65%);
  }
  .share-panel {
    --qr-size: min(100dvh - 8em, 36em);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1em 1.5em;
  }
  @media (min-width: 60em) {
    .heading p {
      flex: 1;
    }
    .heading .actions {
      order: 1;
    }
  }
  @media (max-width: 50em) {
    .brand {
      font-size: min(1.1em, 4.7vw);
    }
    .sections {
      order: 1;
      flex: 1 0 100%;
      font-size: min(1em, 3.6vw);
    }
    .sections a,
    .tabs a {
      flex: auto;
      padding-inline: 0.15em;
      text-align: center;
    }
    .sections a {
      padding-block: 0.55em;
    }
    .tabs {
      font-size: 0.75em;
    }
    .tabs a {
      padding-block: 0.6em;
    }
    h1 {
      font-size: 1.3em;
    }
  }
  @media (forced-colors: active) {
    .tabs a {
      border-color: Canvas;
    }
    nav [aria-current] {
      text-decoration: underline;
    }
  }
  @media print {
    .frame {
      --side: 0;
      min-height: 0;
    }
    .frame,
    main {
      display: block;
    }
  }
`;
