/** The look of the tax on a thermograph, of hot sums, of atomic weights and of valued trees. */
import { css } from 'lit';

export const taxStyles = css`
  .cooling > .thermograph {
    flex: 1 1 18em;
    margin: 0;
  }
  .cooling > .grow {
    flex-basis: 20em;
  }
  .tax {
    color: var(--accent);
  }
  .tax .grip {
    cursor: ns-resize;
    fill: var(--accent);
    /* It is easier to catch than it looks. */
    stroke: transparent;
    stroke-width: 1.4em;
  }
  .tax .knurl {
    stroke: var(--paper);
    pointer-events: none;
  }
  .tax .reach {
    cursor: ns-resize;
    stroke: transparent;
    stroke-width: 1.6em;
  }
  .taxing {
    flex-wrap: nowrap;
  }
  .taxing input {
    flex: 1;
    min-width: 0;
    min-height: 2.4em;
    accent-color: var(--accent);
  }
  .taxing output {
    min-width: 4.5em;
  }
`;

export const hottestStyles = css`
  .hot-parts {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: center;
    gap: 0.5em var(--gap);
  }
  .hot-parts li {
    display: contents;
  }
  .hot-parts .row {
    row-gap: 0;
  }
  .heat::after {
    content: '';
    display: block;
    width: calc(var(--heat) * 100%);
    max-width: calc(var(--heat) * 40em);
    border-top: 0.5em solid var(--edge);
    border-radius: 0.25em;
  }
  .hottest .heat::after {
    border-color: var(--mark);
  }
  .lines {
    align-items: stretch;
  }
  .turns li {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.2em 0;
  }
  .turns li > strong {
    flex: 0 0 auto;
    min-width: 3em;
  }
  .turns mark {
    padding: 0.1em 0.25em;
    border-bottom: 0.12em solid var(--accent);
    border-radius: 0.25em;
    background: var(--accent-soft);
    color: inherit;
  }
  .turns .losing mark {
    border-color: var(--mark);
    background: var(--mark-soft);
  }
  .loss {
    margin-left: 0.5em;
    color: var(--mark);
    white-space: nowrap;
  }
`;

export const weightStyles = css`
  .balance {
    flex: 1 1 18em;
    max-width: 34em;
  }
  .weighed > .grow {
    flex-basis: 20em;
  }
  .zone.left {
    fill: var(--left-soft);
  }
  .zone.right {
    fill: var(--right-soft);
  }
  .balance .bare {
    stroke: none;
  }
  .balance .span {
    stroke-width: 0.7em;
  }
  .fitting {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .fitting > span {
    min-width: 2em;
    padding: 0.2em 0.4em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    text-align: center;
  }
  .fitting .chosen {
    outline: 0.12em solid var(--accent);
    background: var(--accent);
    color: var(--paper);
    font-weight: 700;
  }
`;

export const colonStyles = css`
  .plant {
    --unit: clamp(3.4em, 17em / var(--height), 5em);
    position: relative;
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
    margin: 0 1.5em 0.7em;
    forced-color-adjust: none;
  }
  .plant::before {
    content: '';
    position: absolute;
    inset: 100% -1.5em -0.7em;
    border-top: 0.16em solid var(--ink);
    background: repeating-linear-gradient(135deg, var(--edge) 0 0.08em, transparent 0 0.4em);
  }
  .plant svg {
    fill: var(--ink);
  }
  .plant .B {
    --own: var(--left);
  }
  .plant .R {
    --own: var(--right);
  }
  .plant .G {
    --own: var(--green);
  }
  .plant path {
    fill: none;
    stroke: var(--own);
    stroke-width: 0.07;
    stroke-linecap: round;
  }
  .plant .tag {
    position: absolute;
    left: calc(var(--x) * var(--unit));
    bottom: calc(var(--y) * var(--unit));
    min-width: 1.6em;
    padding: 0 0.3em;
    translate: -50% 50%;
    border: 0.12em solid var(--own);
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.35;
    text-align: center;
    white-space: nowrap;
  }
  .plant .now {
    background: var(--own);
    color: var(--paper);
  }
`;
