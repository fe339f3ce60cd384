/** The frame's dialogs. A view opens one by sending `grundy-dialog`, with its `kind`. */
import { say } from '../text/say';
export type DialogKind = 'share' | 'embed';

export const dialogTitle = (kind: DialogKind): string =>
  kind === 'share' ? say('Share this view') : say('Embed this view');
