/** The text that puts a widget into someone else's page, escaped for the engine that will rewrite it. */
import { currentLocale } from '../text/language';
import { say, type Label } from '../text/say';
import { formatLink, type Attributes } from './link';

export interface Embedding {
  route: string;
  tag: string;
  title: string;
  attributes: Attributes;
  /** The address of the folder that holds grundy-light.js and embed.html, ending in a slash. */
  base: string;
  /** The widget's height in pixels, for a frame that nothing resizes. */
  height: number;
  /** Whether a frame comes with the script that fits it to its widget. */
  fitted?: boolean;
}

/** Markup, line breaks, and everything outside ASCII: the host page may be in any encoding. */
const HTML = /[&<>"]|[^ -~]/gu;
/** Liquid and Hugo read braces, and Markdown reads the rest. */
const MARKDOWN = /[&<>"{}*^|_`~$@\\[\]]|[^ -~]/gu;
/** WordPress expands [shortcodes], and prettifies quotes, dashes, dots and the x of 2x4. */
const WORDPRESS = /[&<>"'[\]\\`-]|(?<=\.)\.|(?<=\d)x|[^ -~]/gu;

const escape = (text: string, unsafe = HTML): string =>
  text.replace(unsafe, (character) => `&#${character.codePointAt(0) ?? 0};`);

/** The `base` for whatever address of the playground was pasted or typed. */
export function folderOf(address: string): string {
  const path = address.trim().replace(/[?#].*/s, '');
  const folder = path
    .replace(/(?<=^|\/)(?:grundy(?:-light)?\.js|(?:index|embed)\.html)$/, '')
    .replace(/[^/]$/, '$&/');
  return /^[\w-]+(?:\.[\w-]+)+(?::\d+)?\//.test(folder) ? `https://${folder}` : folder;
}

/** What stands inside a widget's tag, which shows only where the script does not run. */
export const unstartedWords = (): string =>
  say('If nothing appears here, use Chrome 111, Firefox 115, Safari 16.4 or later, with JavaScript on.');

function element({ tag, attributes }: Embedding, unsafe: RegExp, inside: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value, unsafe)}"`);
  return `<${tag}${pairs.join('')}>${inside}</${tag}>`;
}

function address({ base, route, attributes: { theme, ...attributes } }: Embedding): string {
  return base + formatLink({ route, attributes });
}

const script = (base: string, file: string): string => `<script src="${escape(base)}${file}" defer></script>`;

/** The link is all that a feed reader or an old browser shows, and all that is left if the host strips the rest. */
function withScript(embedding: Embedding, unsafe: RegExp): string {
  const words = say('{title}: open it in Grundy Playground', { title: embedding.title });
  const link = `<a href="${escape(address(embedding), unsafe)}">${escape(words, unsafe)}</a>`;
  return `${script(embedding.base, 'grundy-light.js')}\n${element(embedding, unsafe, link)}`;
}

/** On a dark page, a browser paints a frame white unless it is told that the frame's own scheme is light. */
function iframe({ base, route, attributes, title, height, fitted }: Embedding): string {
  const src = escape(`${base}embed.html${formatLink({ route, attributes })}`);
  const frame = `<iframe src="${src}" title="${escape(title)}" width="100%" height="${height}" frameborder="0" loading="lazy" style="color-scheme: light"></iframe>`;
  return fitted ? `${frame}\n${script(base, 'fit-frames.js')}` : frame;
}

interface Platform {
  name: Label;
  advice: Label;
  snippet: (embedding: Embedding) => string;
}

export const PLATFORMS = {
  html: {
    name: () => say('HTML'),
    advice: () =>
      say(
        'Paste it anywhere in the page, or into a Moodle Page or Book. One script tag serves every widget.',
      ),
    snippet: (embedding) => withScript(embedding, HTML),
  },
  iframe: {
    name: () => say('Iframe'),
    advice: () => say('For Canvas, hosted blogs and other sites that remove scripts but keep frames.'),
    snippet: iframe,
  },
  markdown: {
    name: () => say('Jekyll or Hugo'),
    advice: () =>
      say(
        'Paste it with an empty line before and after. Hugo keeps HTML only if markup.goldmark.renderer.unsafe is true.',
      ),
    snippet: (embedding) => `<div>\n${withScript(embedding, MARKDOWN)}\n</div>`,
  },
  quarto: {
    name: () => say('Quarto'),
    advice: () => say('Paste it with an empty line before and after. It also suits Pandoc and R Markdown.'),
    snippet: (embedding) => `\`\`\`{=html}\n${withScript(embedding, MARKDOWN)}\n\`\`\``,
  },
  wordpress: {
    name: () => say('WordPress'),
    advice: () =>
      say(
        'Paste it into a Custom HTML block. Unless you may post unfiltered HTML, which few may on a university’s site, WordPress removes scripts and frames alike. Then use “Link and picture”.',
      ),
    snippet: (embedding) => withScript(embedding, WORDPRESS),
  },
  link: {
    name: () => say('Link and picture'),
    advice: () =>
      say(
        'For a Moodle forum, an email, or any host that removes scripts and frames. Upload the picture, and link it to this address.',
      ),
    snippet: address,
  },
} satisfies Record<string, Platform>;

/** One file that needs no host and no network. `script` is the text of grundy.js. */
export function standalonePage(embedding: Embedding, code: string): string {
  // Either sequence would end the script element early, or keep it from ending.
  const inline = code.replace(/<(?=!--|\/script)/gi, '\\x3c');
  return `<!doctype html>
<html lang="${currentLocale()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(embedding.title)}</title>
<link rel="icon" href="data:,">
<style>body{max-width:66em;margin:auto;padding:.5em;font-family:system-ui,sans-serif}</style>
<main>
<h1>${escape(embedding.title)}</h1>
${element(embedding, HTML, escape(unstartedWords()))}
</main>
<script>${inline}</script>
</html>
`;
}
