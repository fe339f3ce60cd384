/** What stands around every view: the navigation, the title, and the Share and Embed buttons. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Fault } from '../engine/error';
import type { Link } from '../state/link';
import { WIDGET_ROUTES } from '../state/routes';
import { say } from '../text/say';
import { sharedStyles } from '../views/shared.styles';
import { faultNote } from '../views/fault';
import { qrCodeStyles } from '../views/qr-code';
import { theme } from '../views/theme';
import { translationNote } from '../views/translation-note';
import { Localised } from '../widgets/base/localised';
import { isDark, toggleColourScheme } from './colour-scheme';
import { dialogTitle, type DialogKind } from './dialogs';
import { EmbedPanel } from './embed-panel';
import { frameStyles } from './frame.styles';
import './language-switch';
import { ROUTES, SECTIONS, type PageRoute } from './routes';
import { sharePanel } from './share-panel';

const routesOf = (section?: string): [string, PageRoute][] =>
  Object.entries(ROUTES).filter(([name, route]) => name && route.section === section);

@customElement('grundy-page')
export class PageFrame extends Localised {
  static override styles = [theme, sharedStyles, qrCodeStyles, frameStyles];

  @state() route?: string;
  @state() damage?: { fault: Fault; hash: string };
  @state() private dialog?: { kind: DialogKind; link: Link };
  @query('main') private main!: HTMLElement;
  @query('dialog') private dialogElement!: HTMLDialogElement;
  /** One for the whole visit, so that a blogger gives the host's address once. */
  private readonly embedPanel = new EmbedPanel();

  link: () => Link = () => ({ route: '', attributes: {} });
  retry?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute('bare', true);
  }

  closeDialog(): void {
    if (this.dialog) this.dialogElement.close();
  }

  async focusMain(): Promise<void> {
    await this.updateComplete;
    this.main.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const route = this.route === undefined ? undefined : ROUTES[this.route];
    return html`<div class="frame">
      ${this.header(route)}
      <main tabindex="-1">
        ${!route && this.damage ? html`<h1>${say('Grundy Playground')}</h1>` : nothing}
        ${faultNote(this.damage?.fault, this.damage?.hash)}
        ${this.damage?.fault.code === 'unavailable' ? html`<div class="row"><button class="primary" @click=${this.retry}>${say('Try again')}</button></div>` : nothing}
        ${route && !route.ownHeading ? this.heading(route) : nothing}
        <slot
          @grundy-dialog=${({ detail }: CustomEvent<{ kind: DialogKind }>) => this.open(detail.kind)}
        ></slot>
      </main>
      <footer class="muted small no-print">
        ${say('Everything runs in your browser. There is no account, and nothing is sent anywhere.')}
        <a href="licences.txt">${say('Licences')}</a> ${translationNote()}
      </footer>
      <dialog
        class=${this.dialog?.kind ?? ''}
        aria-labelledby="dialog-title"
        @close=${() => (this.dialog = this.dialogElement.open ? this.dialog : undefined)}
      >
        ${this.dialogContent()}
      </dialog>
    </div>`;
  }

  /** A press on the view that is on show would put its example in place of the reader's work. */
  private navLink(name: string, text: string, current: string | false): TemplateResult {
    const stay = (event: MouseEvent): void => {
      const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (name === this.route && !this.dataset.state && !this.damage && !opensTab) event.preventDefault();
    };
    return html`<a href="#/${name}" aria-current=${current || nothing} @click=${stay}>${text}</a>`;
  }

  private header(route?: PageRoute): TemplateResult {
    const sections = Object.entries(SECTIONS).map(([section, text]) => {
      const routes = routesOf(section);
      const first = routes.find(([, { tab }]) => tab) ?? routes[0];
      return first ? this.navLink(first[0], text(), section === route?.section && 'true') : nothing;
    });
    const tabs = routesOf(route?.section).flatMap(([name, { tab }]) =>
      tab ? [this.navLink(name, tab(), name === this.route && 'page')] : [],
    );
    const toggle = (): void => {
      toggleColourScheme();
      this.requestUpdate();
    };
    return html`<header class="no-print">
      <div class="bar">
        <a class="brand" href="#/"><img src="icon.svg" alt="" />${say('Grundy Playground')}</a>
        <nav class="sections" aria-label=${say('Sections')}>${sections}</nav>
        <grundy-language-switch></grundy-language-switch>
        <button
          class="scheme"
          aria-label=${isDark() ? say('Switch to light colours') : say('Switch to dark colours')}
          @click=${toggle}
        >
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            <circle r="8" />
            <path d="M0-8a8 8 0 0 1 0 16z" />
          </svg>
        </button>
      </div>
      ${route?.tab && tabs.length > 1 ? html`<nav class="tabs" aria-label=${say('Views')}>${tabs}</nav>` : nothing}
    </header>`;
  }

  private actions({ unshared }: PageRoute): unknown {
    if (unshared) return nothing;
    const opener = (kind: DialogKind, text: string): TemplateResult =>
      html`<button aria-haspopup="dialog" @click=${() => this.open(kind)}>${text}</button>`;
    return html`<div class="actions no-print">
      ${opener('share', say('Share'))}
      ${Object.hasOwn(WIDGET_ROUTES, this.route ?? '') ? opener('embed', say('Embed')) : nothing}
    </div>`;
  }

  private heading(route: PageRoute): TemplateResult {
    return html`<div class="heading ${route.papers ? 'no-print' : ''}">
      <h1>${route.title()}</h1>
      ${this.actions(route)} ${route.intro ? html`<p class="muted no-print">${route.intro()}</p>` : nothing}
    </div>`;
  }

  private async open(kind: DialogKind): Promise<void> {
    const { route, attributes } = this.link();
    // The class's phones are not projectors.
    const { presenter, ...shared } = attributes;
    this.dialog = { kind, link: { route, attributes: shared } };
    if (kind === 'embed') this.embedPanel.link = this.dialog.link;
    await this.updateComplete;
    this.dialogElement.showModal();
  }

  private dialogContent(): unknown {
    if (!this.dialog) return nothing;
    const { kind, link } = this.dialog;
    // A view says here what of it the link cannot hold.
    const warning = (this.firstElementChild as { linkWarning?: string } | null)?.linkWarning;
    return html`<div class="stack">
      <div class="heading">
        <h2 id="dialog-title">${dialogTitle(kind)}</h2>
        <button @click=${() => this.dialogElement.close()}>${say('Close')}</button>
      </div>
      ${warning ? html`<p class="note warn">${warning}</p>` : nothing}
      ${kind === 'share' ? sharePanel(link) : this.embedPanel}
    </div>`;
  }
}
