/** The SCORM 1.2 calls of the learning platform around the page, and how to get data past their faults. */

interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

/** Elements of the data model, by their names after `cmi.`. One that is undefined is left as it is. */
export type Elements = Record<string, string | undefined>;

function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin hides its names, but one above it may not.
    }
  }
  return undefined;
}

function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** Moodle's commit answers "true" with the network down, so the server is asked for this page's headers. */
export async function isReachable(): Promise<boolean> {
  if (!location.protocol.startsWith('http')) return true;
  return fetch(location.href, { method: 'HEAD', mode: 'no-cors', cache: 'no-store' }).then(
    () => true,
    () => false,
  );
}

export class Connection {
  private constructor(private api?: Api) {}

  /** Searches the frames above the page, and then those of the window that opened it. */
  static open(): Connection | undefined {
    const api = findApi(window) ?? findApi((top ?? window).opener as Window | null);
    if (!api) return undefined;
    // A session that the last page left unfinished refuses to start, and still works.
    const isOpen =
      succeeds(() => api.LMSInitialize('')) ||
      succeeds(() => Boolean(api.LMSGetValue('cmi.core.student_id')));
    return isOpen ? new Connection(api) : undefined;
  }

  /** May throw. Moodle answers from a copy that was made when its page loaded. */
  get(name: string): string {
    const value = this.api?.LMSGetValue(`cmi.${name}`);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  /** False means that something was not stored. True does not prove that it was. */
  commit(elements: Elements): boolean {
    const taken = Object.entries(elements).map(
      ([name, value]) => value === undefined || succeeds(() => this.api?.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => this.api?.LMSCommit('')) && taken.every(Boolean);
  }

  /**
   * Moodle sends an element only if it changed since the last commit, even when that commit failed. So an
   * element that would not change is first committed with its value in `detours`.
   */
  commitAgain(elements: Elements, detours: Elements): boolean {
    const needed = Object.entries(detours).filter(
      ([name, detour]) => detour !== undefined && succeeds(() => this.get(name) === elements[name]),
    );
    if (needed.length > 0) this.commit(Object.fromEntries(needed));
    return this.commit(elements);
  }

  finish(): void {
    succeeds(() => this.api?.LMSFinish(''));
    this.api = undefined;
  }
}
