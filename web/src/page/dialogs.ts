/** The frame's dialogs. A view opens one by sending `grundy-dialog`, with its `kind`. */
export const DIALOGS = { share: 'Share this view', embed: 'Embed this view' };

export type DialogKind = keyof typeof DIALOGS;
