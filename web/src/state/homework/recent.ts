/** The sheets that were last edited in this browser, so that a teacher finds them again at marking time. */
import { readSheet, type Sheet } from './sheet';

const KEY = 'grundy:sheets:1';
const MOST_RECENT = 30;

export interface RecentSheet {
  packed: string;
  sheet: Sheet;
}

function stored(): [id: string, packed: string][] {
  try {
    const pairs = localStorage.getItem(KEY)?.split('\n') ?? [];
    return pairs.map((line) => line.split(' ') as [string, string]);
  } catch {
    return [];
  }
}

/** The latest first. */
export function recentSheets(): RecentSheet[] {
  return stored().flatMap(([, packed]) => {
    try {
      return { packed, sheet: readSheet(packed) };
    } catch {
      return [];
    }
  });
}

export function rememberSheet({ packed, sheet }: RecentSheet): void {
  const id = sheet.id.replace(/\s/g, '_');
  const pairs = [[id, packed], ...stored().filter(([other]) => other !== id)].slice(0, MOST_RECENT);
  try {
    localStorage.setItem(KEY, pairs.map((pair) => pair.join(' ')).join('\n'));
  } catch {
    // The page's address holds the sheet too.
  }
}
