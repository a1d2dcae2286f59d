import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs a task that must tidy up before the process ends. Ctrl-C, a request to end and a closed
 * stdout all abort the task's signal, and whatever the task throws after that goes unreported.
 */
export async function untilInterrupted(
  task: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  for (const name of SIGNALS) {
    // Only once, so that a second Ctrl-C ends the process on the spot.
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  process.stdout.once("error", () => controller.abort());
  try {
    await task(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  }
}
