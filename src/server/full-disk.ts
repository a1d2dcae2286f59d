import { Refusal } from "./refusal";

/** SQLite gives the second when it can't grow the index of its write-ahead log. */
const CODES = ["SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "ENOSPC", "EDQUOT"];

/** SQLite has rolled back whatever met this error, so nothing is damaged. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && CODES.includes(String(error.code))) || isDiskFull(error.cause);
}

/** Whether a job failed for want of room. Only the start counts: a bot's own words may follow. */
export function tellsOfFullDisk(message: string): boolean {
  return /^([\w ]+: )?(ENOSPC|EDQUOT):/.test(message);
}

/** Does some work, which may be asynchronous, and turns a full disk into a refusal that says so. */
export function refusingWhenFull(work: () => unknown, onFull: () => void): unknown {
  const refuse = (error: unknown): never => {
    if (!isDiskFull(error)) throw error;
    onFull();
    throw new Refusal(
      "unavailable",
      "The server's disk is full, so this was not saved. Tell an organiser, and try again later.",
    );
  };
  try {
    const result = work();
    return result instanceof Promise ? result.catch(refuse) : result;
  } catch (error) {
    return refuse(error);
  }
}
