import { pause, type Pause } from '../../src/network/retry.js';

/** Makes a minute of waiting between attempts take 12 milliseconds. */
export const quickPause: Pause = (milliseconds, signal) => pause(milliseconds / 5000, signal);
