/**
 * Text that lasts through a reload and ends with the tab. It holds names and marks, which the next person at
 * a shared computer must not find.
 */

export function recall(name: string): string {
  try {
    return sessionStorage.getItem(`grundy:${name}`) ?? '';
  } catch {
    return '';
  }
}

/** Says whether the browser took it. If not, the older text is gone too, so that it cannot pass for this. */
export function remember(name: string, text: string): boolean {
  try {
    sessionStorage.removeItem(`grundy:${name}`);
    if (text) sessionStorage.setItem(`grundy:${name}`, text);
    return true;
  } catch {
    return false;
  }
}
