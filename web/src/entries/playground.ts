/** playground.js: the page around the widgets. */
import { restoreLanguage } from '../page/language';
import { registerOffline } from '../page/offline';
import { startPage } from '../page/shell';

// This also defines `Grundy`.
export { notLoaded } from './grundy-light';

void restoreLanguage().then(startPage);
registerOffline();
