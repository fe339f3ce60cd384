/** Finds how tall a widget is in a frame as wide as a blog's column, by loading it in one that is out of sight. */
import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { formatLink, type Link } from '../state/link';
import { besidePage } from './address';

/** Most columns are wider, and a widget is seldom taller for that. */
const COLUMN_WIDTH = 640;

export class FrameGauge implements ReactiveController {
  /** In pixels, once the frame has said. */
  height?: number;

  constructor(private readonly host: ReactiveControllerHost & { renderRoot: ParentNode }) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('message', this.receive);
  }

  hostDisconnected(): void {
    removeEventListener('message', this.receive);
    this.height = undefined;
    // A frame is emptied when it leaves the document.
    delete this.element?.dataset.url;
  }

  /** It needs the host's styles to hide `.gauge` and keep its layout. */
  frame(link: Link): TemplateResult {
    void this.host.updateComplete.then(() => this.show(besidePage(`embed.html${formatLink(link)}`)));
    return html`<div class="gauge" inert aria-hidden="true">
      <iframe width=${COLUMN_WIDTH} height="800"></iframe>
    </div>`;
  }

  private get element(): HTMLIFrameElement | null {
    return this.host.renderRoot.querySelector('.gauge iframe');
  }

  /** Setting `src` would add to the page's history. */
  private show(url: string): void {
    const { element } = this;
    if (!element || element.dataset.url === url) return;
    element.dataset.url = url;
    element.contentWindow?.location.replace(url);
  }

  private readonly receive = ({
    source,
    data,
  }: MessageEvent<{ type?: string; height?: number } | null>): void => {
    if (source !== this.element?.contentWindow || data?.type !== 'grundy-resize') return;
    this.height = data.height;
    this.host.requestUpdate();
  };
}
