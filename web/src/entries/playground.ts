/** playground.js: the page around the widgets. */
import { startPage } from '../page/shell';

startPage();
