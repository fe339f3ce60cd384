/** The Embed dialog: a live preview, and the snippet or file that reproduces it. */
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { download } from '../state/download';
import type { Attributes, Link } from '../state/link';
import { EMBED_ROUTES, findRoute, LESSON_ROUTE } from '../state/routes';
import { folderOf, PLATFORMS, standalonePage, type Embedding } from '../state/snippets';
import { readAttributes, writeAttributes } from '../state/view-state';
import { ENGLISH } from '../text/language';
import { say } from '../text/say';
import { choice, select, textField, tick } from '../views/controls';
import { sharedStyles } from '../views/shared.styles';
import { copyButton } from '../views/copy-button';
import { Localised } from '../widgets/base/localised';
import { flag } from '../widgets/base/widget';
import { besidePage, isLocalOnly } from './address';
import { FrameGauge } from './frame-gauge';
import { languageSelect } from './language-select';
import { downloadButton, wholeScriptButton } from './whole-script';

type PlatformName = keyof typeof PLATFORMS;

/** A lesson is not in grundy.js. */
const FOR_LESSONS: PlatformName[] = ['iframe', 'link'];

/** What the author has played or solved. A reader would otherwise open a game that is over. */
const isProgress = (name: string, { mode }: Attributes): boolean =>
  ['moves', 'handovers', 'solved', 'unvalued'].includes(name) ||
  (mode === 'try' && ['heap', 'revealed'].includes(name));

const withoutProgress = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => !isProgress(name, attributes)));

const hasProgress = (attributes: Attributes): boolean =>
  Object.entries(attributes).some(([name, value]) => value && isProgress(name, attributes));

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
export class EmbedPanel extends Localised {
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
      .gauge {
        position: fixed;
        inset: 0 auto auto 0;
        width: 1px;
        height: 1px;
        overflow: hidden;
        opacity: 0;
      }
      .field.notation textarea {
        font-size: 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) link!: Link;
  @state() private chosen: PlatformName = 'html';
  @state() private fitted = true;
  @state() private withProgress = false;
  @state() private base = besidePage('.');
  @state() private preview!: HTMLElement;

  private readonly gauge = new FrameGauge(this);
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

  private get platforms(): PlatformName[] {
    return this.isLesson ? FOR_LESSONS : (Object.keys(PLATFORMS) as PlatformName[]);
  }

  private get platform(): PlatformName {
    return this.platforms.includes(this.chosen) ? this.chosen : 'iframe';
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('link')) return;
    const attributes = withoutProgress(this.link.attributes);
    this.withProgress = false;
    this.preview = document.createElement(findRoute(EMBED_ROUTES, this.link.route).tag);
    writeAttributes(this.preview, this.isLesson ? { ...attributes, readonly: '' } : attributes);
    // Neither a frame nor a downloaded file has a page around it to follow.
    if (this.language !== ENGLISH) this.preview.lang ||= this.language;
    this.resizes.observe(this.preview);
  }

  protected override render(): TemplateResult {
    const { platform, preview } = this;
    const { advice, snippet } = PLATFORMS[platform];
    const embedding = this.embedding();
    const text = snippet(embedding);
    const isLink = platform === 'link';
    const picture = async (): Promise<void> =>
      (await import('./picture')).savePicture(`${embedding.tag}.png`, preview);
    const names = this.platforms.map((name) => [name, PLATFORMS[name].name()] as const);
    return html`<div class="beside">
      <div class="stack settings">
        ${choice(say('Where it goes'), names, platform, (name) => (this.chosen = name))} ${this.options()}
        ${textField({ label: isLink ? say('Link') : say('Snippet'), value: text, rows: 4, readonly: true, onInput: () => undefined })}
        <p class="muted small">${advice()}</p>
        <div class="row">
          ${copyButton(isLink ? say('Copy link') : say('Copy snippet'), text)}
          ${isLink ? downloadButton(say('Save the picture'), picture) : nothing}
          ${isLink || this.isLesson ? nothing : wholeScriptButton(say('Download as one file'), this.save)}
        </div>
      </div>
      <div class="stack result">
        <h3>
          ${say('Preview')}
          <span class="muted small">${say('What you change here goes into the snippet.')}</span>
        </h3>
        <div class="preview" @grundy-change=${() => this.requestUpdate()}>${preview}</div>
      </div>
      ${platform === 'iframe' ? this.gauge.frame(embedding) : nothing}
    </div>`;
  }

  /** What was played in the preview, or else in the view while the preview still shows that game. */
  private progressTick(): unknown {
    const { preview, link } = this;
    const now = readAttributes(preview);
    const isSameGame = ['position', 'edges', 'lines', 'at', 'rule', 'mode'].every(
      (name) => now[name] === link.attributes[name],
    );
    const played = hasProgress(now) || !isSameGame ? now : { ...link.attributes, ...now };
    const toggle = (on: boolean): void => {
      this.withProgress = on;
      writeAttributes(preview, on ? played : withoutProgress(now));
    };
    if (!hasProgress(played)) return nothing;
    return tick(say('Readers start where you have got to'), this.withProgress, toggle);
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
      ${isLesson || this.platform === 'link' ? nothing : say('Or download the one file, which needs no host.')}
    </p>`;
    const locked = flag.converter(preview.getAttribute('readonly'));
    return html`${textField({ label: say('Where the playground is hosted'), value: this.base, onInput: (base) => (this.base = base) })}
    ${isLocalOnly() && this.base === besidePage('.') ? unreachable : nothing}
    ${select<string>(say('Colours'), themes(), preview.getAttribute('theme') ?? '', (name) => set('theme', name || null))}
    ${languageSelect(say('As the page around it says, or else English'), preview.lang, (language) => set('lang', language ?? null))}
    ${isLesson ? nothing : tick(say('Readers may change the game'), !locked, (may) => set('readonly', may ? null : ''))}
    ${this.progressTick()}
    ${this.platform === 'iframe' ? tick(say('Add a script that gives the frame its height, and the page’s colours'), this.fitted, (on) => (this.fitted = on)) : nothing}`;
  }

  private embedding(): Embedding {
    const { route } = this.link;
    const { tag, title } = findRoute(EMBED_ROUTES, route);
    const attributes = readAttributes(this.preview);
    const height = Math.max(this.preview.offsetHeight, this.gauge.height ?? 0) + SPARE_HEIGHT;
    return {
      route,
      tag,
      title: title(),
      attributes: this.withProgress ? attributes : withoutProgress(attributes),
      base: folderOf(this.base),
      height: Math.max(height, this.isLesson ? LESSON_HEIGHT : 0),
      fitted: this.fitted,
    };
  }

  private readonly save = (script: string): void => {
    const embedding = this.embedding();
    download(`${embedding.tag}.html`, 'text/html', standalonePage(embedding, script));
  };
}
