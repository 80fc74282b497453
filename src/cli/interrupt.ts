const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/**
 * Turns Ctrl+C, or a scheduler's request to end, into an abort, so that the work can keep what it
 * has. The exit status is then the one that a shell gives for the signal.
 */
export async function interruptibly(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const interrupt = (signal: keyof typeof EXIT_STATUS): void => {
    process.exitCode = EXIT_STATUS[signal];
    controller.abort();
  };
  for (const signal of Object.keys(EXIT_STATUS)) process.on(signal, interrupt);
  try {
    await work(controller.signal);
  } finally {
    for (const signal of Object.keys(EXIT_STATUS)) process.off(signal, interrupt);
  }
}
