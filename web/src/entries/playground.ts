/** playground.js: the page around the widgets. */
import { registerOffline } from '../page/offline';
import { startPage } from '../page/shell';

startPage();
registerOffline();
