/** Carries a link's parameters to an element's attributes, and back. */
import type { Attributes } from './link';

/** Only these come from a link. Any other name might be `onclick` or `style`. */
function attributeNames(view: Element): string[] {
  const { observedAttributes = [] } = view.constructor as { observedAttributes?: string[] };
  return [...new Set([...observedAttributes, 'theme', 'lang'])];
}

export function readAttributes(view: Element): Attributes {
  const names = attributeNames(view);
  const known = [...view.attributes].filter(({ name }) => names.includes(name));
  return Object.fromEntries(known.map(({ name, value }) => [name, value]));
}

export function writeAttributes(view: Element, attributes: Attributes): void {
  for (const name of attributeNames(view)) {
    const value = attributes[name];
    if (value === undefined) view.removeAttribute(name);
    else if (value !== view.getAttribute(name)) view.setAttribute(name, value);
  }
}

export async function createView(tag: string, attributes: Attributes): Promise<HTMLElement> {
  await Grundy.defineWidgets(tag);
  const view = document.createElement(tag);
  writeAttributes(view, attributes);
  return view;
}
