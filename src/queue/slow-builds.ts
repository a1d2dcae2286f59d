// A slow build is set aside: it goes on in a process of its own, and its worker takes the next job.
import type { Job } from "@/runner/jobs";

const SLOW_BUILD_MS = 3000;

/** For how many such spans a build keeps its worker while there is no room to set it aside. */
export const PATIENT_SPANS = 3;

/** Each may fill a compiler's 2 GB. With fewer, a few endless builds would hold up all slow ones. */
export function mostSetAside(workers: number): number {
  return Math.max(4, workers);
}

/**
 * Gives the job's result. If it is a build, and turns out to be slow, `onSlow` is called, so that
 * whoever hands out jobs can stop counting it.
 */
export function watchingForSlow<Result>(
  job: Job,
  running: Promise<Result>,
  onSlow: () => void,
): Promise<Result> {
  if (job.kind !== "build") return running;
  const timer = setTimeout(onSlow, SLOW_BUILD_MS).unref();
  return running.finally(() => clearTimeout(timer));
}

/** Waits for the job to end, or for one span of slowness, and says whether it came to that. */
export function provesSlow(job: Job, running: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    void watchingForSlow(job, running, () => resolve(true)).then(() => resolve(false));
  });
}
