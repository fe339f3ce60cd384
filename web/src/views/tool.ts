/** A button that keeps the keyboard's focus when it stops being of use. */
import { html, type TemplateResult } from 'lit';

export const tool = (label: string, enabled: boolean, act: () => void, kind = ''): TemplateResult =>
  html`<button class=${kind} aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
