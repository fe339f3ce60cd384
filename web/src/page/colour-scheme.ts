/** The reader's choice of light or dark, remembered where the browser allows it. */

const KEY = 'grundy-colour-scheme-1';

function apply(scheme: string | null): void {
  if (scheme === 'light' || scheme === 'dark') document.documentElement.dataset.scheme = scheme;
}

export function restoreColourScheme(): void {
  try {
    apply(localStorage.getItem(KEY));
  } catch {
    // Without storage the page follows the system.
  }
}

export function isDark(): boolean {
  const { scheme } = document.documentElement.dataset;
  return scheme ? scheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
}

export function toggleColourScheme(): void {
  const scheme = isDark() ? 'light' : 'dark';
  apply(scheme);
  try {
    localStorage.setItem(KEY, scheme);
  } catch {
    // The choice then lasts for this visit.
  }
}
