/** Keeps the view that the link names on the page, and the link in step with the view. */
import { GrundyError } from '../engine/error';
import { formatLink, parseLink, type Link } from '../state/link';
import { findRoute } from '../state/routes';
import { createView, readAttributes, writeAttributes } from '../state/view-state';
import { restoreColourScheme } from './colour-scheme';
import { PageFrame } from './frame';
import { AddressWriter } from './history';
import { PAGE_VIEWS, ROUTES } from './routes';
import { holdAt, lastPlace, notePlace } from './scroll-memory';
import { entitle } from './title';

class Shell {
  private readonly frame = new PageFrame();
  private readonly address = new AddressWriter();
  private view?: HTMLElement;
  /** Counts the links followed, so that a view which arrives late does not replace a later one. */
  private visits = 0;

  start(): void {
    const { frame, address } = this;
    frame.link = () => this.link();
    frame.retry = () => void this.follow();
    frame.addEventListener('grundy-change', (event) => {
      if (event.target !== this.view || frame.dataset.state) return;
      const { automatic = false } = (event as CustomEvent<{ automatic?: boolean }>).detail;
      frame.damage = undefined;
      address.record(formatLink(this.link()), automatic);
      notePlace();
    });
    const flush = (): void => {
      address.flush();
    };
    for (const type of ['click', 'beforeunload', 'blur']) addEventListener(type, flush, true);
    history.scrollRestoration = 'manual';
    const notePlaceInView = (): void => {
      // While a view is on its way, what scrolls is the last one.
      if (!frame.dataset.state) notePlace();
    };
    for (const type of ['scroll', 'click']) addEventListener(type, notePlaceInView, true);
    // `hashchange` comes a moment later, when the old view may have written over the new address.
    addEventListener('popstate', () => {
      if (address.hasMoved) void this.follow();
    });
    document.body.replaceChildren(frame);
    void this.follow();
  }

  private link(): Link {
    return { route: this.frame.route ?? '', attributes: this.view ? readAttributes(this.view) : {} };
  }

  private async follow(): Promise<void> {
    const { hash } = location;
    const visit = ++this.visits;
    this.address.reset();
    this.frame.closeDialog();
    this.frame.damage = undefined;
    const top = lastPlace();
    try {
      await this.show(parseLink(hash), visit);
      if (top !== undefined && this.view && visit === this.visits) holdAt(this.view, top);
    } catch (error) {
      if (!(error instanceof GrundyError)) throw error;
      if (visit !== this.visits) return;
      this.frame.damage = { fault: error, hash };
      if (error.code === 'unavailable') this.leave();
      // The note about the link matters more than a home page that does not load.
      else if (!this.view) await this.show({ route: '', attributes: {} }, visit).catch(reportError);
    } finally {
      if (visit === this.visits) delete this.frame.dataset.state;
    }
  }

  private leave(): void {
    const { frame } = this;
    this.view = frame.route = undefined;
    frame.replaceChildren();
  }

  private async show({ route, attributes }: Link, visit: number): Promise<void> {
    const { tag, title } = findRoute(ROUTES, route);
    const { frame } = this;
    if (this.view && route.toLowerCase() === frame.route) {
      writeAttributes(this.view, attributes);
      return;
    }
    frame.dataset.state = 'busy';
    await PAGE_VIEWS[tag]?.();
    const view = await createView(tag, attributes);
    if (visit !== this.visits) return;
    this.leave();
    this.view = view;
    frame.route = route.toLowerCase();
    frame.append(view);
    entitle(route && title);
    scrollTo(0, 0);
    delete frame.dataset.state;
    if (visit > 1) await frame.focusMain();
  }
}

export function startPage(): void {
  restoreColourScheme();
  new Shell().start();
}
