/**
 * "Your sheets": those last edited or posted in this browser, so that a teacher finds them again at marking
 * time, and can be told what an edit does to the version that students have.
 */
import * as v from 'valibot';
import { GrundyError } from '../../engine/error';
import { orRefusal } from './fields';
import { identified } from './identity';
import { packSheet, readSheet, type Sheet } from './sheet';

const KEY = 'grundy:sheets:2';
/** A line for each sheet: its id, a space, and the packed sheet. */
const FIRST_KEY = 'grundy:sheets:1';
const MOST_RECENT = 30;

const entrySchema = v.object({
  id: v.string(),
  packed: v.string(),
  /** The version that was last posted. */
  posted: v.optional(v.string()),
  /** When it was last edited here. */
  edited: v.optional(v.string()),
});
type Entry = v.InferOutput<typeof entrySchema>;

export interface RecentSheet {
  sheet: Sheet;
  edited?: string;
}

/** The same text for a sheet, whichever version of link or file it came in. */
const canonical = (sheet: Sheet): string => packSheet(identified(sheet));

function readable<Value>(read: () => Value): Value[] {
  const value = orRefusal(read);
  return value instanceof GrundyError ? [] : [value];
}

/** Version 1 did not say what was posted, so any of its sheets may have been. */
function migrated(line: string): Entry {
  const sheet = readSheet(line.split(' ')[1] ?? '');
  const packed = canonical(sheet);
  return { id: sheet.id, packed, posted: packed };
}

function stored(): Entry[] {
  try {
    const text = localStorage.getItem(KEY);
    if (text !== null) return v.parse(v.array(entrySchema), JSON.parse(text));
    return (localStorage.getItem(FIRST_KEY)?.split('\n') ?? []).flatMap((line) =>
      readable(() => migrated(line)),
    );
  } catch {
    return [];
  }
}

function store(entries: Entry[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(entries.slice(0, MOST_RECENT)));
  } catch {
    // The page's address holds the sheet too.
  }
}

const opened = ({ packed, edited }: Entry): RecentSheet[] =>
  readable(() => ({ sheet: readSheet(packed), edited }));

/** The latest first. Two may be versions of one sheet. */
export const recentSheets = (): RecentSheet[] => stored().flatMap(opened);

const versionsOf = (id: string): Entry[] => stored().filter((entry) => entry.id === id);

const postedAmong = (versions: Entry[]): Sheet | undefined =>
  readable(() => readSheet(versions.find((each) => each.posted)?.posted ?? ''))[0];

/** The version that "Your sheets" has first, unless it is this one. */
const latestOther = ([latest]: Entry[], packed?: string): RecentSheet | undefined =>
  latest && latest.packed !== packed ? opened(latest)[0] : undefined;

/** The version of a sheet that students were last given, as far as this browser knows. */
export const postedVersion = (id: string): Sheet | undefined => postedAmong(versionsOf(id));

/** What could be marked by instead: the posted version, or beside that one, the latest edit. */
export function rivalOf(sheet: Sheet): { sheet: Sheet; isPosted: boolean } | undefined {
  const versions = versionsOf(sheet.id);
  const posted = postedAmong(versions);
  if (!posted) return undefined;
  const [packed] = readable(() => canonical(sheet));
  if (canonical(posted) !== packed) return { sheet: posted, isPosted: true };
  const edited = latestOther(versions, packed);
  return edited && { sheet: edited.sheet, isPosted: false };
}

/** A sheet in the editor. Its edits replace only the entry that they began from. */
export class Draft {
  /** The version that students may have. It moves on at the first edit after a posting. */
  posted?: Sheet;
  /** The version that "Your sheets" has first, if this is another. */
  readonly other?: RecentSheet;
  private packed?: string;
  private justPosted?: Sheet;

  /** A sheet that comes from elsewhere, and is not `fresh`, may have been posted as it is. */
  constructor(sheet: Sheet, fresh: boolean) {
    [this.packed] = readable(() => canonical(sheet));
    const versions = versionsOf(sheet.id);
    const isOwn = fresh || versions.some(({ packed }) => packed === this.packed);
    this.posted = postedAmong(versions) ?? (isOwn ? undefined : sheet);
    this.other = latestOther(versions, this.packed);
  }

  edit(sheet: Sheet): void {
    this.posted = this.justPosted ?? this.posted;
    const before = this.packed;
    const packed = (this.packed = canonical(sheet));
    const [posted] = readable(() => this.posted && canonical(this.posted));
    const others = stored().filter((entry) => entry.packed !== before && entry.packed !== packed);
    store([{ id: sheet.id, packed, posted, edited: new Date().toISOString() }, ...others]);
  }

  /** The versions of one sheet keep their order, so posting an older one hides no newer one. */
  post(sheet: Sheet): void {
    this.justPosted = sheet;
    const { id } = sheet;
    const [packed] = readable(() => canonical(sheet));
    if (!packed) return;
    const entries = stored();
    const versions = entries.filter((entry) => entry.id === id);
    if (!versions.some((entry) => entry.packed === packed)) versions.push({ id, packed });
    store([
      ...versions.map((entry) => ({ ...entry, posted: packed })),
      ...entries.filter((entry) => entry.id !== id),
    ]);
  }
}
