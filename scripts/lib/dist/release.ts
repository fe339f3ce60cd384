/** Lists a folder's files for the service worker. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Release } from '../../../web/src/page/offline';

export function describeRelease(folder: string): Release {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    // Many hosts refuse to serve hidden files.
    .filter((path) => statSync(join(folder, path)).isFile() && !/(^|\/)\./.test(path))
    .sort()
    .map((path) => {
      const digest = createHash('sha256').update(readFileSync(join(folder, path)));
      return { path, integrity: `sha256-${digest.digest('base64')}` };
    });
  return { id: createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16), files };
}
