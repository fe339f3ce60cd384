/** playground.js: the page around the widgets. */
import { registerOffline } from '../page/offline';
import { startPage } from '../page/shell';

// This also defines `Grundy`.
export { notLoaded } from './grundy-light';

startPage();
registerOffline();
