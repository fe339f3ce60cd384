/** Links: `#/scale?rule=sub{2,3}` names a view, and gives its attributes as parameters. */
import { GrundyError } from '../engine/error';
import { fault } from '../text/say';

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

/** Only a space can stand beside a sum, a comma, a bar, a colon or a line break. */
const SURE_SPACE = /\+(?:%2B|%7C|\+)|%(?:2B|2C|7C|3A|0A)\+/i;
/** All that a form encoder leaves as it is. */
const FORM_ENCODED = /^[\w%+*.~-]*$/;

/** In a link written by hand + is a sum. A form encoder writes the sum as %2B, and means a space by +. */
function plusIsSpace(text: string, offset: number): boolean {
  if (!text.includes('+') || !/%2B/i.test(text) || text.includes('%20')) return false;
  if (SURE_SPACE.test(text)) return true;
  if (!FORM_ENCODED.test(text)) return false;
  const start = offset + text.indexOf('+');
  throw new GrundyError({
    code: 'syntax',
    ...fault(
      'link-plus-unclear',
      'The marked + in this link could be a sum or a space. Write %2B for a sum, or %20 for a space.',
    ),
    span: { start, end: start + 1 },
  });
}

function unescape(text: string, offset: number): string {
  const spaced = plusIsSpace(text, offset) ? text.replaceAll('+', ' ') : text;
  return spaced.replace(/(?:%[^%]{0,2})+/g, (run, at: number) => {
    try {
      return decodeURIComponent(run);
    } catch {
      throw new GrundyError({
        code: 'syntax',
        ...fault(
          'link-damaged',
          'This link is damaged at the marked place. It may have been cut off when it was copied.',
        ),
        span: { start: offset + at, end: offset + at + run.length },
      });
    }
  });
}

/** Reads `location.hash`. The span of an error points into it. */
export function parseLink(hash: string): Link {
  if (hash.length > LONGEST_LINK) {
    throw new GrundyError({
      code: 'limit',
      ...fault('link-too-long', 'This link is too long: the limit is {most, number} characters.', {
        most: LONGEST_LINK,
      }),
    });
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
    throw new GrundyError({
      code: 'unsupported',
      ...fault(
        'link-too-new',
        'This link comes from a newer version of the playground. Reload the page to update it.',
      ),
    });
  }
  return { route: text.slice(0, queryAt).replace(/^#?\/?|\/$/g, ''), attributes };
}
