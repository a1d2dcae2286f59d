import { randomUUID } from "node:crypto";
import { sum } from "@/engine";
import { eraseFromCache } from "@/runner/builds/erase";
import type { BuildJob, BuildResult, MatchJob, MatchResult } from "@/runner/jobs";
import { type IsKept, type LoadSource, type Queue, QueueError } from "../queue";
import { Consumer, type Cores } from "./consumer";
import { Dispatcher } from "./dispatcher";
import { type Erasure, leadErasure } from "./erasure";
import { sweepRuns } from "./keys";
import type { Link } from "./link";
import { liveMachines, type Machine } from "./machines";
import { type Abilities, claimRedis, releaseRedis, type ServerInfo } from "./server-info";
import { everyBeat, LEASE_MS, tryBriefly } from "./timing";

interface RedisQueueOptions {
  /** Tells this site from every other, and is the same at its next start. */
  site: string;
  /** What a worker must have. */
  abilities: Abilities;
  /** The server's own share of the work, which may be no workers at all. */
  cores: Cores;
  loadSource: LoadSource;
  /** Called when there are more workers than there were. */
  onGrowth(): void;
}

/** A queue whose workers are on any machine that reaches Redis. It has none until `start`. */
export class RedisQueue implements Queue {
  readonly #info: ServerInfo;
  readonly #dispatcher: Dispatcher;
  #machines: Machine[] = [];
  #ownConsumer: Consumer | undefined;
  #erasure: Erasure | undefined;
  #stopBeating: (() => Promise<void>) | undefined;

  constructor(
    private readonly link: Link,
    private readonly options: RedisQueueOptions,
  ) {
    this.#info = { ...options.abilities, site: options.site, run: randomUUID() };
    this.#dispatcher = new Dispatcher(link, this.#info.run, options.loadSource);
    link.redis.on("reconnecting", () => this.#setMachines([]));
  }

  get workers(): number {
    return sum(this.#machines.map(({ workers }) => workers));
  }

  /** Takes this Redis for the site, and clears away what earlier runs have left in it. */
  async start(): Promise<void> {
    const { link } = this;
    const { run } = this.#info;
    const isOurs = await claimRedis(link.redis, this.#info).catch((error: unknown) => {
      throw link.refusal(error);
    });
    if (!isOurs) throw this.#taken();
    sweepRuns(link.redis, (other) => other !== run).catch(link.report);
    const { cores } = this.options;
    if (cores.workers > 0) this.#ownConsumer = new Consumer(link, run, cores);
    this.#stopBeating = everyBeat(() => this.#beat(), link.report);
  }

  build(job: BuildJob): Promise<BuildResult> {
    return this.#dispatcher.submit(job) as Promise<BuildResult>;
  }

  play(job: MatchJob): Promise<MatchResult> {
    return this.#dispatcher.submit(job) as Promise<MatchResult>;
  }

  eraseBuilds(isKept: IsKept): Promise<void> {
    this.#erasure = { round: randomUUID(), isKept };
    if (this.#ownConsumer) return this.#ownConsumer.eraseBuilds(isKept);
    // No job runs here, but an earlier start may have had workers.
    const { cacheFolder, onEraseError = () => {} } = this.options.cores;
    return eraseFromCache(cacheFolder, isKept, onEraseError).catch(onEraseError);
  }

  drain(): void {
    this.#dispatcher.drain();
  }

  async close(): Promise<void> {
    const lastBeat = this.#stopBeating?.();
    await Promise.all([this.#dispatcher.close(), this.#ownConsumer?.close()]);
    if (this.link.isUp) await tryBriefly(this.#clearUp(lastBeat));
    this.link.close();
  }

  async #clearUp(lastBeat: Promise<void> | undefined): Promise<void> {
    await lastBeat;
    await releaseRedis(this.link.redis, this.#info);
    await sweepRuns(this.link.redis, (run) => run === this.#info.run);
  }

  async #beat(): Promise<void> {
    const { link } = this;
    // Another site may have come while Redis was empty. It gets the workers, but none of our jobs.
    if (!(await claimRedis(link.redis, this.#info))) link.report(this.#taken());
    this.#setMachines(await liveMachines(link.redis, this.#info.run));
    await this.#dispatcher.review();
    if (this.#erasure) await leadErasure(link.redis, this.#info.run, this.#erasure, this.#machines);
  }

  #setMachines(machines: Machine[]): void {
    const tell = (some: Machine[], others: Machine[], news: string): void => {
      for (const { id, host, workers } of some) {
        if (!others.some((other) => other.id === id)) this.link.log.info({ host, workers }, news);
      }
    };
    tell(machines, this.#machines, "A machine joined");
    tell(this.#machines, machines, "A machine left");
    const before = this.workers;
    this.#machines = machines;
    if (this.workers > before) this.options.onGrowth();
  }

  #taken(): QueueError {
    return new QueueError(
      `Another botladder site is using Redis at ${this.link.name}, ` +
        `or was in the last ${LEASE_MS / 1000} seconds. ` +
        "Give each its own database number, as in redis://host:6379/1.",
    );
  }
}
