// What a crashed bot's stderr gives away, in words of our own that anyone may read.
import type { Cause } from "../languages/language";

const REFUSED = "(?:Operation not permitted|EPERM|error=1\\b)";
const SPAWNING =
  "(?:fork|spawn|exec|subprocess|popen|create_process|(?:run|start) (?:program|process))";

export const STARTED_A_PROCESS =
  "It tried to start a process, and a bot is one process on one core. Do the work in the bot itself, without multiprocessing or other programs.";

const CAUSES: Cause[] = [
  [
    new RegExp(
      `/multiprocessing/|${SPAWNING}[^]{0,600}${REFUSED}|${REFUSED}.{0,80}${SPAWNING}|(?:unable|failed) to fork|EOSError: Failed to execute|\\bpopen: `,
      "i",
    ),
    STARTED_A_PROCESS,
  ],
  [
    /No space left on device|File too large|ENOSPC|EFBIG/i,
    "It wrote more than the 8 MB of files that a match allows. Write less, or log to stderr.",
  ],
  [
    /Read-only file system|EROFS/i,
    "It wrote where it may not. A bot can write in its own folder and in /tmp.",
  ],
  [
    /stack ?overflow|overflowed its stack|call stack size exceeded|stack level too deep/i,
    "It ran out of stack. Look for endless recursion.",
  ],
];

export function knownCause(stderr: string, ownCauses: readonly Cause[] = []): string | undefined {
  return [...ownCauses, ...CAUSES].find(([sign]) => sign.test(stderr))?.[1];
}
