/** embed.js: the one widget that embed.html shows in a frame. */
import { startEmbed } from '../page/embed';
import { registerOffline } from '../page/offline';

startEmbed();
registerOffline();
