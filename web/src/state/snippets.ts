/** The text that puts a widget into someone else's page, escaped for the engine that will rewrite it. */
import { currentLanguage } from '../text/format';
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

function element({ tag, attributes }: Embedding, unsafe: RegExp): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value, unsafe)}"`);
  return `<${tag}${pairs.join('')}></${tag}>`;
}

function withScript(embedding: Embedding, unsafe: RegExp): string {
  return `<script src="${escape(embedding.base)}grundy-light.js" defer></script>\n${element(embedding, unsafe)}`;
}

function iframe({ base, route, attributes, title, height }: Embedding): string {
  const src = escape(`${base}embed.html${formatLink({ route, attributes })}`);
  return `<iframe src="${src}" title="${escape(title)}" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>`;
}

interface Platform {
  name: Label;
  advice: Label;
  snippet: (embedding: Embedding) => string;
}

export const PLATFORMS = {
  html: {
    name: () => say('HTML'),
    advice: () => say('Paste it anywhere in the page. One script tag serves every widget.'),
    snippet: (embedding) => withScript(embedding, HTML),
  },
  iframe: {
    name: () => say('Iframe'),
    advice: () => say('For Canvas, Moodle, Google Sites and other hosts that remove scripts.'),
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
    advice: () => say('Paste it into a Custom HTML block. If your site removes scripts, use the iframe.'),
    snippet: (embedding) => withScript(embedding, WORDPRESS),
  },
} satisfies Record<string, Platform>;

/** One file that needs no host and no network. `script` is the text of grundy.js. */
export function standalonePage(embedding: Embedding, script: string): string {
  // Either sequence would end the script element early, or keep it from ending.
  const inline = script.replace(/<(?=!--|\/script)/gi, '\\x3c');
  return `<!doctype html>
<html lang="${currentLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(embedding.title)}</title>
<link rel="icon" href="data:,">
<style>body{max-width:66em;margin:auto;padding:.5em;font-family:system-ui,sans-serif}</style>
<main>
<h1>${escape(embedding.title)}</h1>
${element(embedding, HTML)}
</main>
<script>${inline}</script>
</html>
`;
}
