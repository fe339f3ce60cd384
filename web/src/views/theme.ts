/** The design tokens. A host page overrides `--accent` by setting `--grundy-accent`, and so on. */
import { css, unsafeCSS } from 'lit';

/** Light, then dark. Each is legible as text on `paper`, `panel` and every `-soft` colour. */
export const COLOURS = {
  paper: ['#ffffff', '#191c23'],
  panel: ['#f4f3ef', '#232732'],
  ink: ['#1c2030', '#eceef4'],
  muted: ['#565c6e', '#aab1c3'],
  line: ['#dcdbd5', '#3a4050'],
  edge: ['#82879a', '#7c849a'],
  accent: ['#4b3fbf', '#b3abff'],
  'accent-soft': ['#eceafc', '#302d58'],
  p: ['#07695c', '#62dcc6'],
  'p-soft': ['#d8f3ec', '#14403b'],
  mark: ['#854d00', '#ffc866'],
  'mark-soft': ['#ffedc2', '#4a3711'],
  left: ['#1458c4', '#8ab8ff'],
  'left-soft': ['#e0ecff', '#1b3358'],
  right: ['#b8262c', '#ff9d98'],
  'right-soft': ['#ffe6e4', '#522325'],
  green: ['#1d6f2b', '#80db8d'],
  'green-soft': ['#e0f4e0', '#1b3d22'],
} as const;

const declare = (colour: (light: string, dark: string) => string): string =>
  Object.entries(COLOURS)
    .map(([name, [light, dark]]) => `--${name}:var(--grundy-${name},${colour(light, dark)});`)
    .join('');

/** Light or dark follows the `color-scheme` of the page around, unless the `theme` attribute says which. */
export const theme = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  :host([theme='light']) {
    color-scheme: light;
  }
  :host([theme='dark']) {
    color-scheme: dark;
  }
  :host([theme='auto']) {
    color-scheme: light dark;
  }
  .frame {
    /* Nothing that the host page sets may be inherited, and no length may be in its rem. */
    all: initial;
    visibility: inherit;
    color-scheme: inherit;
    direction: ltr;
    ${unsafeCSS(declare((light) => light))}
    --gap: 0.75em;
    --radius: var(--grundy-radius, 0.5em);
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    box-sizing: border-box;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 1em;
    color: var(--ink);
    font: var(--grundy-font-size, 16px) / 1.45
      var(--grundy-font, system-ui, 'Segoe UI', 'Noto Sans', sans-serif);
    font-variant-numeric: tabular-nums;
    overflow-wrap: break-word;
    print-color-adjust: exact;
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      ${unsafeCSS(declare((light, dark) => `light-dark(${light},${dark})`))}
    }
  }
  :host(:not([bare])) .frame {
    padding: clamp(0.75em, 2.5vw, 1.25em);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
  }
  @media print {
    .frame {
      color-scheme: light;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
`;
