/** embed.js: the one widget that embed.html shows in a frame. */
import { startEmbed } from '../page/embed';
import { registerOffline } from '../page/offline';

// This also defines `Grundy`.
export { notLoaded } from './grundy-light';

startEmbed();
// A frame is no use while the page around it is out of reach, so its reader is not sent the whole site.
if (parent === window) registerOffline();
