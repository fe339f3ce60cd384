/** Names a release after its content, and lists its files for the service worker. */
import { createHash } from 'node:crypto';
import type { Release } from '../../../web/src/page/offline';

export type Files = Map<string, string | Buffer>;

export const digest = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

/** `languages` has the language of each file that only its readers need. */
export function describeRelease(contents: Files, languages: Map<string, string>): Release {
  const files = [...contents].map(([path, content]) => ({
    path,
    language: languages.get(path),
    integrity: `sha256-${createHash('sha256').update(content).digest('base64')}`,
  }));
  return { id: digest(JSON.stringify(files)), files };
}
