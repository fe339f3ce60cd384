/** What every widget and panel starts from: text, layout, notes and tables, then controls and outcomes. */
import { css } from 'lit';
import { controlStyles } from './controls.styles';
import { outcomeStyles } from './outcome';

const textStyles = css`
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
  /* Such a box only holds the keyboard's place, when a control inside it vanishes. */
  .holds-focus {
    outline: none;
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
  .label {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  .math {
    overflow-wrap: anywhere;
  }
  /* A level stroke would hide a minus sign, and blot out a star. */
  .struck {
    display: inline-block;
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: linear-gradient(to top left, transparent 47%, var(--right) 48% 52%, transparent 53%)
      var(--right-soft);
    text-decoration: none;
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
  .note.progress,
  .note.rescue {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .note.progress,
  .note.recent {
    position: sticky;
    bottom: 0.5em;
  }
  .note.rescue {
    align-self: center;
    padding: 0.4em 0.4em 0.4em 0.8em;
    box-shadow: 0 0.1em 0.5em rgb(0 0 0 / 25%);
    font-size: 0.875em;
  }
  .effect,
  [data-stage],
  [role='alert'] {
    scroll-margin: 1em;
  }
  .dimmable {
    display: contents;
  }
  :where(.dimmable > *) {
    opacity: inherit;
    filter: inherit;
  }
  :where([inert]) {
    opacity: 0.35;
    filter: grayscale(1);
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
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (forced-colors: active) {
    .struck {
      --right: CanvasText;
      --right-soft: Canvas;
      color: CanvasText;
      forced-color-adjust: none;
    }
    .panel {
      border: 1px solid;
    }
  }
  @media print {
    .no-print {
      display: none !important;
    }
  }
`;

export const sharedStyles = [textStyles, controlStyles, outcomeStyles];
