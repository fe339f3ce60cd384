/** Turns a drawn SVG into a file that needs neither our style sheets nor our colour tokens. */
import { download } from '../state/download';

/** Each is written only where it differs from the parent's. */
const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'shape-rendering',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];

/** Each is written only where it differs from this. */
const INITIAL = { opacity: '1', 'dominant-baseline': 'auto' };

const PAGE_ONLY = /^(?:class|style|part|tabindex|role|aria-.*|data-.*)$/;

/** XML has no way to write these, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function resolved(source: Element, parent?: CSSStyleDeclaration): Element | undefined {
  const style = getComputedStyle(source);
  const unseen = style.display === 'none' && source instanceof SVGGraphicsElement;
  if (parent && (source.classList.contains('no-export') || (unseen && source.localName !== 'defs'))) {
    return undefined;
  }
  const copy = document.createElementNS(source.namespaceURI, source.localName);
  for (const { name, value } of source.attributes) {
    if (!PAGE_ONLY.test(name) && !INHERITED.includes(name) && name !== 'xmlns')
      copy.setAttribute(name, value);
  }
  const defaults = INHERITED.map((name) => [name, parent?.getPropertyValue(name)] as const);
  for (const [name, usual] of [...defaults, ...Object.entries(INITIAL)]) {
    const value = style.getPropertyValue(name);
    if (value !== usual) copy.setAttribute(name, value);
  }
  for (const child of source.childNodes) {
    if (child instanceof Text) copy.append(child.data.trim() ? child.data : child.data.slice(0, 1));
    else if (child instanceof Element) copy.append(resolved(child, style) ?? '');
  }
  return copy;
}

/**
 * The picture, which must be in the document, in its light colours on white: files go into notes and on to
 * paper. Elements of the class `no-export` are left out, and the `aria-label` becomes the title.
 */
function standaloneSvg(picture: SVGSVGElement): string {
  const scheme = picture.style.colorScheme;
  picture.style.colorScheme = 'light';
  // A colour in mid-transition would be read as it was before.
  for (const animation of picture.getAnimations({ subtree: true })) {
    if (animation instanceof CSSTransition) animation.finish();
  }
  const copy = resolved(picture) as SVGSVGElement;
  picture.style.colorScheme = scheme;

  const { x, y, width, height } = picture.hasAttribute('viewBox')
    ? picture.viewBox.baseVal
    : new DOMRect(0, 0, picture.clientWidth, picture.clientHeight);
  const paper = document.createElementNS(picture.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ x, y, width, height, fill: '#fff', stroke: 'none' })) {
    paper.setAttribute(name, String(value));
  }
  const title = document.createElementNS(picture.namespaceURI, 'title');
  title.textContent = picture.getAttribute('aria-label');
  copy.prepend(title, paper);
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const xml = new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\ufffd');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}

export function downloadSvg(name: string, picture: SVGSVGElement): void {
  download(name, 'image/svg+xml', standaloneSvg(picture));
}
