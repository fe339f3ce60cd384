/** Sets custom properties on an element. A strict Content Security Policy forbids a `style` attribute. */
import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Variables = Record<string, string | number>;

class CssVars extends Directive {
  render(_variables: Variables): typeof noChange {
    return noChange;
  }

  override update(part: ElementPart, [variables]: [Variables]): typeof noChange {
    const { style } = part.element as HTMLElement;
    for (const [name, value] of Object.entries(variables)) style.setProperty(`--${name}`, String(value));
    return noChange;
  }
}

/** html`<div ${cssVars({ x: 3 })}>` sets `--x: 3`. */
export const cssVars = directive(CssVars);
