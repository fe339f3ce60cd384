/** grundy-light.js: fetches the widgets that a page holds, and as much of the engine as they call. */
import binaries from 'virtual:binaries';
import { watchForWidgets } from '../widgets/index';
import { defineGlobal } from './global';

// For the loader.
export { notLoaded } from '../engine/faults';

if (defineGlobal(binaries)) watchForWidgets();
