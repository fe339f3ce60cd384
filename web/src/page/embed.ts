/** Shows the widget or lesson that the link names, and tells the page around the frame how tall it is. */
import { GrundyError } from '../engine/error';
import { parseLink } from '../state/link';
import { EMBED_ROUTES, findRoute, LESSON_ROUTE } from '../state/routes';
import { createView } from '../state/view-state';
import { languageFor } from '../text/fetching';
import { ENGLISH } from '../text/language';
import { loadFailureNote } from '../widgets/base/summon';
import { showPageIn } from './language';

let reported = false;

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'grundy-resize', height, first: !reported }, '*');
  reported = true;
  parent.postMessage(JSON.stringify({ subject: 'lti.frameResize', height }), '*');
}

function damageNote({ message, span }: GrundyError, hash: string): HTMLElement {
  const note = Object.assign(document.createElement('p'), { className: 'damage' });
  note.setAttribute('role', 'alert');
  note.append(message);
  if (span) {
    const [code, mark] = [document.createElement('code'), document.createElement('mark')];
    mark.append(hash.slice(span.start, span.end));
    code.append(hash.slice(0, span.start).slice(-40), mark);
    note.append(code);
  }
  return note;
}

async function show(): Promise<void> {
  const main = document.querySelector('main');
  const heading = main?.querySelector('h1');
  if (!main || !heading) return;
  const { hash } = location;
  // A frame cannot see the page around it, so its link says the language. A damaged link may still say it.
  const language = languageFor(/[?&]lang=([\w-]+)/.exec(hash + location.search)?.[1] ?? '') ?? ENGLISH;
  await showPageIn(language);
  try {
    const { route, attributes } = parseLink(hash);
    const { tag, title } = findRoute(EMBED_ROUTES, route || 'scale');
    if (tag === LESSON_ROUTE.tag) {
      attributes.readonly = '';
      await import('./lessons/lesson');
    }
    const view = await createView(tag, attributes);
    if (hash !== location.hash) return;
    document.title = heading.textContent = title();
    main.replaceChildren(heading, view);
  } catch (error) {
    if (!(error instanceof GrundyError)) throw error;
    if (hash !== location.hash) return;
    const note = error.code === 'unavailable' ? loadFailureNote(() => void show()) : damageNote(error, hash);
    main.replaceChildren(heading, note);
  }
}

/** From fit-frames.js, which may have started too late for the first report of the height. */
function followHost({ source, data }: MessageEvent<{ type?: string; scheme?: string } | null>): void {
  if (source !== parent || data?.type !== 'grundy-scheme') return;
  document.body.style.colorScheme = data.scheme === 'dark' ? 'dark' : 'light';
  reportHeight();
}

export function startEmbed(): void {
  addEventListener('message', followHost);
  addEventListener('hashchange', () => void show());
  new ResizeObserver(reportHeight).observe(document.body);
  void show();
}
