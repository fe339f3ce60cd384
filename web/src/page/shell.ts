/** Keeps the view that the link names on the page, and the link in step with the view. */
import { GrundyError } from '../engine/error';
import { formatLink, parseLink, type Link } from '../state/link';
import { findRoute } from '../state/routes';
import { createView, readAttributes, writeAttributes } from '../state/view-state';
import { restoreColourScheme } from './colour-scheme';
import { PageFrame } from './frame';
import { AddressWriter } from './history';
import { PAGE_VIEWS, ROUTES } from './routes';
import { ScrollMemory } from './scroll-memory';
import { entitle } from './title';

class Shell {
  private readonly frame = new PageFrame();
  private readonly address = new AddressWriter();
  private readonly scrolls = new ScrollMemory();
  private view?: HTMLElement;

  start(): void {
    const { frame, address } = this;
    frame.link = () => this.link();
    frame.addEventListener('grundy-change', (event) => {
      if (event.target !== this.view) return;
      const { attributes } = (event as CustomEvent<{ attributes: object }>).detail;
      frame.damage = undefined;
      address.record(formatLink(this.link()), Object.keys(attributes).join());
    });
    const flush = (): void => {
      address.flush();
    };
    for (const type of ['click', 'beforeunload', 'blur']) addEventListener(type, flush, true);
    addEventListener('hashchange', () => void this.follow());
    document.body.replaceChildren(frame);
    void this.follow();
  }

  private link(): Link {
    return { route: this.frame.route ?? '', attributes: this.view ? readAttributes(this.view) : {} };
  }

  private async follow(): Promise<void> {
    const { hash } = location;
    this.address.reset();
    this.frame.closeDialog();
    try {
      const link = parseLink(hash);
      this.frame.damage = undefined;
      await this.show(link);
    } catch (error) {
      if (!(error instanceof GrundyError)) throw error;
      this.frame.damage = { fault: error, hash };
      if (!this.view) await this.show({ route: '', attributes: {} });
    }
  }

  private async show({ route, attributes }: Link): Promise<void> {
    const { tag, title } = findRoute(ROUTES, route);
    const { frame } = this;
    if (this.view && route.toLowerCase() === frame.route) {
      writeAttributes(this.view, attributes);
      return;
    }
    const left = frame.route;
    if (left !== undefined) this.scrolls.leave(left);
    await PAGE_VIEWS[tag]?.();
    this.view = await createView(tag, attributes);
    frame.route = route.toLowerCase();
    frame.replaceChildren(this.view);
    entitle(route && title);
    this.scrolls.arrive(frame.route, this.view);
    if (left !== undefined) await frame.focusMain();
  }
}

export function startPage(): void {
  restoreColourScheme();
  new Shell().start();
}
