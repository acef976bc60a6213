import picocolors from 'picocolors';
import { describeProgress } from '../run/progress.js';
import type { Progress } from '../run/request.js';
import { clip } from '../text/phrases.js';
import { say, type Terminal, wantsColour } from './terminal.js';

export interface ProgressDisplay {
  update: (progress: Progress) => void;
  stop: () => void;
}

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const CLEAR_LINE = '\r\x1B[K';

/** One line that is redrawn. The cursor stays visible, so a killed process leaves the terminal as it was. */
function liveLine({ stderr, env }: Terminal): ProgressDisplay {
  const { cyan } = picocolors.createColors(wantsColour(env, true));
  const startedAt = Date.now();
  let text = '';
  let frame = 0;
  const timer = setInterval(() => {
    const line = clip(`${text} · ${Math.floor((Date.now() - startedAt) / 1000)}s`, (stderr.columns || 80) - 3);
    stderr.write(`${CLEAR_LINE}${cyan(FRAMES.charAt(frame++ % FRAMES.length))} ${line}`);
  }, 80);
  return {
    update: (progress) => (text = describeProgress(progress)),
    stop() {
      clearInterval(timer);
      stderr.write(CLEAR_LINE);
    },
  };
}

/** A line for each tenth of the chunks. A run that fails before any is read says only why. */
function plainLines(terminal: Terminal): ProgressDisplay {
  let last = '';
  return {
    update(progress) {
      const step = `${progress.stage} ${Math.floor((10 * progress.done) / progress.total)}`;
      if (step === last || progress.cost === 0 || terminal.signal?.aborted) return;
      last = step;
      say(terminal, describeProgress(progress));
    },
    stop: () => undefined,
  };
}

export function showProgress(terminal: Terminal): ProgressDisplay {
  return terminal.stderr.isTTY && terminal.env.TERM !== 'dumb' ? liveLine(terminal) : plainLines(terminal);
}
