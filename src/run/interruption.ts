const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Aborts when the process is asked to stop, so that the run can clean up. The reason is the signal's exit status. */
export function interruption(): AbortSignal {
  const interrupted = new AbortController();
  // A second Ctrl-C finds no listener, and ends the process at once.
  for (const [name, exitCode] of Object.entries(SIGNAL_EXITS)) process.once(name, () => interrupted.abort(exitCode));
  return interrupted.signal;
}
