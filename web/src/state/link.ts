/** Links: `#/scale?rule=sub{2,3}` names a view, and gives its attributes as parameters. */
import { GrundyError } from '../engine/error';

/** A link without a `v` parameter is version 1. */
const VERSION = 1;
export const LONGEST_LINK = 500_000;

export type Attributes = Record<string, string>;

export interface Link {
  route: string;
  attributes: Attributes;
}

/** Brackets are escaped too, because mail and chat programs end a link at them. */
function escape(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'))
    .replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2C(?!$)/g, ',');
}

export function formatLink({ route, attributes }: Link): string {
  const query = Object.entries(attributes).map(([name, value]) => `${name}=${escape(value)}`);
  return `#/${route}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}

function unescape(text: string, offset: number): string {
  // In a link written by hand + is a sum. Only a form encoder, which writes the sum as %2B, means a space.
  const spaced = /%2B/i.test(text) && !text.includes('%20') ? text.replaceAll('+', ' ') : text;
  return spaced.replace(/(?:%[^%]{0,2})+/g, (run, at: number) => {
    try {
      return decodeURIComponent(run);
    } catch {
      throw new GrundyError({
        code: 'syntax',
        message: 'This link is damaged at the marked place. It may have been cut off when it was copied.',
        span: { start: offset + at, end: offset + at + run.length },
      });
    }
  });
}

/** Reads `location.hash`. The span of an error points into it. */
export function parseLink(hash: string): Link {
  if (hash.length > LONGEST_LINK) {
    const message = `This link is too long: the limit is ${LONGEST_LINK.toLocaleString('en')} characters.`;
    throw new GrundyError({ code: 'limit', message });
  }
  // WordPress appends its secret to the address of every iframe.
  const text = hash.replace(/(?:#|%23)\?secret=\w*$/, '');
  const queryAt = text.includes('?') ? text.indexOf('?') : text.length;
  const pairs = [...text.slice(queryAt).matchAll(/([?&](?:amp;|#038;)?)([^&=]+)=?([^&]*)/g)].map(
    ({ 0: whole, 2: name = '', 3: value = '', index }) =>
      [name.toLowerCase(), unescape(value, queryAt + index + whole.length - value.length)] as const,
  );
  const { v: version = String(VERSION), ...attributes } = Object.fromEntries(pairs);
  if (version !== String(VERSION)) {
    const message = 'This link comes from a newer version of the playground. Reload the page to update it.';
    throw new GrundyError({ code: 'unsupported', message });
  }
  return { route: text.slice(0, queryAt).replace(/^#?\/?|\/$/g, ''), attributes };
}
