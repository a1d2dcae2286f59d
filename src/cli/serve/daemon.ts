// What the server and a worker have in common, as processes that run until they are stopped.
import { setTimeout as sleep } from "node:timers/promises";
import pino, { type Logger } from "pino";

/** Inside the 30 seconds after which Kubernetes, and the 90 after which systemd, kills. */
const DRAIN_SECONDS = 20;
const UNWRITTEN_LOG_BYTES = 2 ** 20;

export function createLog(): Logger {
  const stderr = pino.destination({ fd: 2, sync: true, maxLength: UNWRITTEN_LOG_BYTES });
  // The log may be a file on a disk that is full, and there is nowhere to say so.
  stderr.on("error", () => {});
  return pino({ base: null }, stderr);
}

export function eraseErrorLogger(log: Logger): (error: unknown) => void {
  return (error) => log.warn({ err: error }, "The build of a deleted source could not be erased");
}

interface Service {
  /** Begins no more work, and waits for what is under way. */
  drain(): Promise<unknown>;
  close(): Promise<void>;
}

/** Drains on SIGTERM or SIGINT, then exits. A second signal cuts the draining short. */
export function exitOnSignal(service: Service, log: Logger): void {
  let onSignal: () => void;
  const nextSignal = (): Promise<void> =>
    new Promise((resolve) => {
      onSignal = resolve;
    });
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => onSignal());

  void nextSignal().then(async () => {
    log.info(`Finishing what is under way, for up to ${DRAIN_SECONDS} s. Signal again to stop now`);
    await Promise.race([service.drain(), nextSignal(), sleep(DRAIN_SECONDS * 1000)]);
    await service.close();
    process.exit(0);
  });
}
