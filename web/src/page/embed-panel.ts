/** The Embed dialog: a live preview, and the snippet or file that reproduces it. */
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { download } from '../state/download';
import type { Link } from '../state/link';
import { findRoute, WIDGET_ROUTES } from '../state/routes';
import { PLATFORMS, standalonePage, type Embedding } from '../state/snippets';
import { readAttributes, writeAttributes } from '../state/view-state';
import { choice, select, textField, tick } from '../views/controls';
import { sharedStyles } from '../views/shared.styles';
import { copyButton } from '../views/copy-button';
import { besidePage, isLocalOnly } from './address';

type PlatformName = keyof typeof PLATFORMS;

const PLATFORM_CHOICES = Object.entries(PLATFORMS).map(
  ([key, { name }]) => [key as PlatformName, name] as const,
);
const THEMES = [
  ['', 'Like the page around it'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', "Like the reader's system"],
] as const;
/** Room for a message or an opened panel, in a frame that nothing resizes. */
const SPARE_HEIGHT = 80;

@customElement('grundy-embed-panel')
export class EmbedPanel extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      .preview {
        --grundy-font-size: 16px;
        width: 100%;
        max-width: 760px;
        margin: auto;
      }
      .field.notation textarea {
        font-size: 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) link!: Link;
  @state() private platform: PlatformName = 'html';
  @state() private base = besidePage('.');
  @state() private preview!: HTMLElement;

  private readonly resizes = new ResizeObserver(() => {
    this.requestUpdate();
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('link')) return;
    this.preview = document.createElement(findRoute(WIDGET_ROUTES, this.link.route).tag);
    writeAttributes(this.preview, this.link.attributes);
    this.resizes.observe(this.preview);
  }

  protected override render(): TemplateResult {
    const { advice, snippet } = PLATFORMS[this.platform];
    const text = snippet(this.embedding());
    return html`<div class="stack">
      ${choice('Where it goes', PLATFORM_CHOICES, this.platform, (name) => (this.platform = name))}
      ${textField({ label: 'Snippet', value: text, rows: 4, readonly: true, onInput: () => undefined })}
      <p class="muted small">${advice}</p>
      <div class="row">
        ${copyButton('Copy snippet', text)}
        <button @click=${this.save}>Download as one file</button>
      </div>
      ${this.options()}
      <h3>Preview <span class="muted small">What you change here goes into the snippet.</span></h3>
      <div class="preview" @grundy-change=${() => this.requestUpdate()}>${this.preview}</div>
    </div>`;
  }

  private options(): TemplateResult {
    const { preview } = this;
    const set = (name: string, value: string | null): void => {
      if (value === null) preview.removeAttribute(name);
      else preview.setAttribute(name, value);
      this.requestUpdate();
    };
    const local = isLocalOnly() && this.base === besidePage('.');
    return html`<div class="row fields">
        <div class="grow">
          ${textField({ label: 'Where grundy.js is hosted', value: this.base, onInput: (base) => (this.base = base) })}
        </div>
        ${select<string>('Colours', THEMES, preview.getAttribute('theme') ?? '', (name) => set('theme', name || null))}
      </div>
      ${
        local
          ? html`<p class="note warn">
              Readers cannot reach this address. Give the address of a hosted copy, or download the one file,
              which needs no host.
            </p>`
          : nothing
      }
      ${tick('Readers may change the game', !preview.hasAttribute('readonly'), (may) => set('readonly', may ? null : ''))}`;
  }

  private embedding(): Embedding {
    const { route } = this.link;
    return {
      route,
      ...findRoute(WIDGET_ROUTES, route),
      attributes: readAttributes(this.preview),
      base: this.base.trim().replace(/(?:\/(?:grundy\.js|index\.html)?)?(?:#.*)?$/, '/'),
      height: this.preview.offsetHeight + SPARE_HEIGHT,
    };
  }

  private readonly save = (): void => {
    const embedding = this.embedding();
    download(`${embedding.tag}.html`, 'text/html', standalonePage(embedding, Grundy.source()));
  };
}
