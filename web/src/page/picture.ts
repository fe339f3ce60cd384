/** A picture of a widget as it stands, for a host that allows neither scripts nor frames. */
import { domToBlob } from 'modern-screenshot';
import { download } from '../state/download';

function shadowRootsIn(element: Element): ShadowRoot[] {
  const root = element.shadowRoot;
  return root ? [root, ...[...root.querySelectorAll('*')].flatMap(shadowRootsIn)] : [];
}

function mendCopy(node: Node): void {
  // The library gives a text area its text as an attribute, which does not show.
  if (node instanceof HTMLTextAreaElement) node.textContent = node.getAttribute('value');
  // The copy has rounded widths, so a row that was just full would wrap.
  if (node instanceof HTMLElement && node.style.flexWrap === 'wrap' && node.style.columnGap.endsWith('px'))
    node.style.columnGap = `calc(${node.style.columnGap} - 0.5px)`;
}

/** Like paper, it leaves out the controls. */
export async function savePicture(name: string, widget: HTMLElement): Promise<void> {
  const roots = shadowRootsIn(widget);
  const bare = new CSSStyleSheet();
  bare.replaceSync('.no-print, .chips, .choice { display: none !important }');
  for (const root of roots) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, bare];
    // A copy of a menu shows its default.
    for (const option of root.querySelectorAll('option')) option.defaultSelected = option.selected;
  }
  try {
    const features = { restoreScrollPosition: true };
    download(
      name,
      'image/png',
      await domToBlob(widget, { scale: 2, font: false, features, onCloneEachNode: mendCopy }),
    );
  } finally {
    for (const root of roots)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== bare);
  }
}
