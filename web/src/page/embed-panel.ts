/** The Embed dialog: a live preview, and the snippet or file that reproduces it. */
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { download } from '../state/download';
import type { Link } from '../state/link';
import { EMBED_ROUTES, findRoute, LESSON_ROUTE } from '../state/routes';
import { folderOf, PLATFORMS, standalonePage, type Embedding } from '../state/snippets';
import { readAttributes, writeAttributes } from '../state/view-state';
import { choice, select, textField, tick } from '../views/controls';
import { sharedStyles } from '../views/shared.styles';
import { copyButton } from '../views/copy-button';
import { flag } from '../widgets/base/widget';
import { besidePage, isLocalOnly } from './address';
import { wholeScriptButton } from './whole-script';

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
/** Most steps fit in this, whichever one the lesson opens at. */
const LESSON_HEIGHT = 800;
const LESSON_ADVICE = 'A lesson goes in a frame. Paste it as HTML into a course page or a post.';

@customElement('grundy-embed-panel')
export class EmbedPanel extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      .settings {
        flex: 1 1 20em;
      }
      .result {
        flex: 0 1 760px;
      }
      .preview {
        --grundy-font-size: 16px;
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

  private get isLesson(): boolean {
    return findRoute(EMBED_ROUTES, this.link.route) === LESSON_ROUTE;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('link')) return;
    const { route, attributes } = this.link;
    this.preview = document.createElement(findRoute(EMBED_ROUTES, route).tag);
    writeAttributes(this.preview, this.isLesson ? { ...attributes, readonly: '' } : attributes);
    this.resizes.observe(this.preview);
  }

  protected override render(): TemplateResult {
    const { isLesson } = this;
    const { advice, snippet } = PLATFORMS[isLesson ? 'iframe' : this.platform];
    const text = snippet(this.embedding());
    return html`<div class="beside">
      <div class="stack settings">
        ${isLesson ? nothing : choice('Where it goes', PLATFORM_CHOICES, this.platform, (name) => (this.platform = name))}
        ${this.options()}
        ${textField({ label: 'Snippet', value: text, rows: 4, readonly: true, onInput: () => undefined })}
        <p class="muted small">${isLesson ? LESSON_ADVICE : advice}</p>
        <div class="row">
          ${copyButton('Copy snippet', text)}
          ${isLesson ? nothing : wholeScriptButton('Download as one file', this.save)}
        </div>
      </div>
      <div class="stack result">
        <h3>Preview <span class="muted small">What you change here goes into the snippet.</span></h3>
        <div class="preview" @grundy-change=${() => this.requestUpdate()}>${this.preview}</div>
      </div>
    </div>`;
  }

  private options(): TemplateResult {
    const { preview, isLesson } = this;
    const set = (name: string, value: string | null): void => {
      if (value === null) preview.removeAttribute(name);
      else preview.setAttribute(name, value);
      this.requestUpdate();
    };
    const unreachable = html`<p class="note warn">
      Readers cannot reach this address. Give that of a hosted copy.
      ${isLesson ? nothing : 'Or download the one file, which needs no host.'}
    </p>`;
    const locked = flag.converter(preview.getAttribute('readonly'));
    return html`${textField({ label: 'Where the playground is hosted', value: this.base, onInput: (base) => (this.base = base) })}
    ${isLocalOnly() && this.base === besidePage('.') ? unreachable : nothing}
    ${select<string>('Colours', THEMES, preview.getAttribute('theme') ?? '', (name) => set('theme', name || null))}
    ${isLesson ? nothing : tick('Readers may change the game', !locked, (may) => set('readonly', may ? null : ''))}`;
  }

  private embedding(): Embedding {
    const { route } = this.link;
    return {
      route,
      ...findRoute(EMBED_ROUTES, route),
      attributes: readAttributes(this.preview),
      base: folderOf(this.base),
      height: Math.max(this.preview.offsetHeight + SPARE_HEIGHT, this.isLesson ? LESSON_HEIGHT : 0),
    };
  }

  private readonly save = (script: string): void => {
    const embedding = this.embedding();
    download(`${embedding.tag}.html`, 'text/html', standalonePage(embedding, script));
  };
}
