import path from "node:path";
import type { Logger } from "pino";
import Tinypool from "tinypool";
import { PACKAGE_ROOT } from "@/runner/package-root";
import type { Ranking } from "./ranking";
import type { Overlap } from "./thread";

const THREAD = {
  filename: path.join(PACKAGE_ROOT, "dist", "copies.js"),
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 30_000,
  resourceLimits: { maxOldGenerationSizeMb: 1024 },
};

/** These only end a hang: the budget of a check ends it long before. */
const LONGEST_CHECK_MS = 30 * 60_000;
const LONGEST_OVERLAP_MS = 2 * 60_000;

export interface Check {
  status: "running" | "done" | "failed";
  startedAt: Date;
  /** The contest's, and then those of any earlier ones. */
  ladderIds: number[];
  ranking?: Ranking;
}

/** Runs copy checks on side threads, and remembers each contest's latest until the server stops. */
export class CopyChecker {
  private readonly checks = new Map<number, Check>();
  // A thread each, so that reading one pair need not wait for a whole check.
  private readonly ranker = new Tinypool({ ...THREAD, name: "rank" });
  private readonly reader = new Tinypool({ ...THREAD, name: "overlap" });
  private isStopped = false;

  constructor(
    private readonly databaseFile: string,
    private readonly log: Logger,
  ) {}

  latest(ladderId: number): Check | undefined {
    return this.checks.get(ladderId);
  }

  async start(ladderId: number, earlierIds: number[]): Promise<void> {
    const ladderIds = [ladderId, ...earlierIds];
    const check: Check = { status: "running", startedAt: new Date(), ladderIds };
    this.checks.set(ladderId, check);
    try {
      const signal = AbortSignal.timeout(LONGEST_CHECK_MS);
      check.ranking = await this.ranker.run(
        { databaseFile: this.databaseFile, ladderIds },
        { signal },
      );
      check.status = "done";
    } catch (error) {
      check.status = "failed";
      if (!this.isStopped) this.log.error({ err: error, ladderId }, "A copy check failed");
    }
  }

  overlap(ladderIds: number[], hashes: string[]): Promise<Overlap | undefined> {
    const signal = AbortSignal.timeout(LONGEST_OVERLAP_MS);
    return this.reader.run({ databaseFile: this.databaseFile, ladderIds, hashes }, { signal });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all([this.ranker.destroy(), this.reader.destroy()]);
  }
}
