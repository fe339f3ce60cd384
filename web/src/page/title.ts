/** The name of the tab, which is also what the history and a bookmark show. */
import { say } from '../text/say';
export function entitle(view?: string): void {
  document.title = view ? say('{view} · Grundy Playground', { view }) : say('Grundy Playground');
}
