/** The Embed dialog: a live preview, and the snippet or file that reproduces it. */
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { download } from '../state/download';
import type { Link } from '../state/link';
import { EMBED_ROUTES, findRoute, LESSON_ROUTE } from '../state/routes';
import { folderOf, PLATFORMS, standalonePage, type Embedding } from '../state/snippets';
import { readAttributes, writeAttributes } from '../state/view-state';
import { say } from '../text/say';
import { choice, select, textField, tick } from '../views/controls';
import { sharedStyles } from '../views/shared.styles';
import { copyButton } from '../views/copy-button';
import { flag } from '../widgets/base/widget';
import { besidePage, isLocalOnly } from './address';
import { wholeScriptButton } from './whole-script';

type PlatformName = keyof typeof PLATFORMS;

const platforms = () =>
  Object.entries(PLATFORMS).map(([key, { name }]) => [key as PlatformName, name()] as const);
const themes = () =>
  [
    ['', say('Like the page around it')],
    ['light', say('Light')],
    ['dark', say('Dark')],
    ['auto', say('Like the reader’s system')],
  ] as const;
/** Room for a message or an opened panel, in a frame that nothing resizes. */
const SPARE_HEIGHT = 80;
/** Most steps fit in this, whichever one the lesson opens at. */
const LESSON_HEIGHT = 800;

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
        ${isLesson ? nothing : choice(say('Where it goes'), platforms(), this.platform, (name) => (this.platform = name))}
        ${this.options()}
        ${textField({ label: say('Snippet'), value: text, rows: 4, readonly: true, onInput: () => undefined })}
        <p class="muted small">
          ${isLesson ? say('A lesson goes in a frame. Paste it as HTML into a course page or a post.') : advice()}
        </p>
        <div class="row">
          ${copyButton(say('Copy snippet'), text)}
          ${isLesson ? nothing : wholeScriptButton(say('Download as one file'), this.save)}
        </div>
      </div>
      <div class="stack result">
        <h3>
          ${say('Preview')}
          <span class="muted small">${say('What you change here goes into the snippet.')}</span>
        </h3>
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
      ${say('Readers cannot reach this address. Give that of a hosted copy.')}
      ${isLesson ? nothing : say('Or download the one file, which needs no host.')}
    </p>`;
    const locked = flag.converter(preview.getAttribute('readonly'));
    return html`${textField({ label: say('Where the playground is hosted'), value: this.base, onInput: (base) => (this.base = base) })}
    ${isLocalOnly() && this.base === besidePage('.') ? unreachable : nothing}
    ${select<string>(say('Colours'), themes(), preview.getAttribute('theme') ?? '', (name) => set('theme', name || null))}
    ${isLesson ? nothing : tick(say('Readers may change the game'), !locked, (may) => set('readonly', may ? null : ''))}`;
  }

  private embedding(): Embedding {
    const { route } = this.link;
    const { tag, title } = findRoute(EMBED_ROUTES, route);
    return {
      route,
      tag,
      title: title(),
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
