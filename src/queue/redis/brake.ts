import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { failure } from "@/runner/errors";
import type { JobFailure } from "@/runner/jobs";
import { CLOSED, type JobResult } from "../queue";
import { BEAT_MS, LEASE_MS } from "./timing";

/** Whether the machine may be to blame, as it is not for a pack's referee or for being stopped. */
export function isOurFailure(result: JobResult): result is JobFailure {
  return result.status === "failed" && !result.isReferees && result.message !== CLOSED;
}

/** A broken machine fails faster than a sound one plays, and would else take nearly every job. */
export class Brake {
  #failuresInARow = 0;

  constructor(private readonly log: Logger) {}

  /** Holds a failure back, for longer with each in a row, and names the machine in it. */
  async pass(result: JobResult): Promise<JobResult> {
    if (!isOurFailure(result)) {
      this.#failuresInARow = 0;
      return result;
    }
    this.log.warn(`A job failed here: ${result.message}`);
    await sleep(Math.min(LEASE_MS, BEAT_MS * this.#failuresInARow++));
    return failure(`${result.message} (on ${os.hostname()})`);
  }
}
