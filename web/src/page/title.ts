/** The name of the tab, which is also what the history and a bookmark show. */
export function entitle(view?: string): void {
  document.title = view ? `${view} · Grundy Playground` : 'Grundy Playground';
}
