import { randomUUID } from "node:crypto";
import type { BuildJob, BuildResult, MatchJob, MatchResult } from "@/runner/jobs";
import type { LanguageId } from "@/runner/source";
import {
  type InstalledLanguage,
  type IsKept,
  type LoadSource,
  type Machines,
  type Queue,
  QueueError,
} from "../queue";
import type { Cores } from "./consumer";
import { Dispatcher } from "./dispatcher";
import { type Erasure, leadErasure } from "./erasure";
import { queueName, sweepRuns } from "./keys";
import type { Link } from "./link";
import { liveMachines, type Machine } from "./machines";
import { OwnCores } from "./own-cores";
import { Router } from "./router";
import { type Abilities, claimRedis, nameOf, releaseRedis, type ServerInfo } from "./server-info";
import { everyBeat, LEASE_MS, tryBriefly } from "./timing";

interface RedisQueueOptions {
  /** Tells this site from every other, and is the same at its next start. */
  site: string;
  /** What the server has, and so a worker must. */
  abilities: Abilities;
  /** The server's own share of the work, which may be no workers at all. */
  cores: Cores;
  loadSource: LoadSource;
  /** Called when a machine has joined, or the server's own cores have. */
  onGrowth(): void;
}

/**
 * A queue whose workers are the server's own cores, and those of any machine that reaches Redis.
 * It has none until `start`.
 */
export class RedisQueue implements Queue {
  readonly machines: Machines;
  readonly #info: ServerInfo;
  readonly #router = new Router();
  readonly #ownCores: OwnCores;
  /** By the name of their queue. */
  readonly #dispatchers = new Map<string, Dispatcher>();
  #others: Machine[] = [];
  #isClosed = false;
  #erasure: Erasure | undefined;
  #stopBeating: (() => Promise<void>) | undefined;
  /** Runs out if Redis stops answering without closing the connection. */
  #lease: NodeJS.Timeout | undefined;

  constructor(
    private readonly link: Link,
    private readonly options: RedisQueueOptions,
  ) {
    const { abilities, site, cores, loadSource } = options;
    const languages = abilities.languages.map(nameOf);
    this.#info = { ...abilities, languages, site, run: randomUUID() };
    this.#ownCores = new OwnCores(cores, idsOf(abilities.languages), loadSource, link.log);
    const others = (): Machine[] => this.#others;
    this.machines = {
      get extraLanguages() {
        return others().map(({ extras }) => extras);
      },
      canRun: (languages) => this.#router.workersFor(languages) > 0,
      hasRoomFor: (languages) => this.#router.hasRoomFor(languages),
    };
    link.redis.on("reconnecting", () => this.#doWithoutRedis());
  }

  get workers(): number {
    return this.#router.workers;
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
    this.#router.add(this.#ownCores);
    if (this.workers > 0) this.options.onGrowth();
    this.#lease = setTimeout(() => this.#doWithoutRedis(), LEASE_MS).unref();
    this.#stopBeating = everyBeat(() => this.#beat(), link.report);
  }

  build(job: BuildJob): Promise<BuildResult> {
    return this.#router.submit(job) as Promise<BuildResult>;
  }

  play(job: MatchJob): Promise<MatchResult> {
    return this.#router.submit(job) as Promise<MatchResult>;
  }

  eraseBuilds(isKept: IsKept): Promise<void> {
    this.#erasure = { round: randomUUID(), isKept };
    return this.#ownCores.eraseBuilds(isKept);
  }

  drain(): void {
    this.#router.close();
    for (const dispatcher of this.#dispatchers.values()) dispatcher.drain();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const lastBeat = this.#stopBeating?.();
    clearTimeout(this.#lease);
    this.#router.close();
    const pools = [this.#ownCores, ...this.#dispatchers.values()];
    await Promise.all(pools.map((pool) => pool.close()));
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
    const machines = await liveMachines(link.redis, this.#info.run);
    if (this.#isClosed) return;
    this.#lease?.refresh();
    this.#setOthers(machines);
    await Promise.all([...this.#dispatchers.values()].map((dispatcher) => dispatcher.review()));
    if (this.#erasure) await leadErasure(link.redis, this.#info.run, this.#erasure, this.#others);
  }

  #doWithoutRedis(): void {
    this.#setOthers([]);
    // With no cores here to take them, the jobs are best left where they may yet be finished.
    if (this.workers === 0) return;
    for (const dispatcher of this.#dispatchers.values()) dispatcher.giveAllBack();
  }

  #setOthers(machines: Machine[]): void {
    const joined = without(machines, this.#others);
    this.#tell(joined, "A machine joined");
    this.#tell(without(this.#others, machines), "A machine left");
    this.#others = machines;
    for (const dispatcher of this.#dispatchers.values()) dispatcher.workers = 0;
    for (const machine of machines) this.#dispatcherFor(machine).workers += machine.workers;
    this.#router.placeJobs();
    if (joined.length > 0) this.options.onGrowth();
  }

  #tell(machines: Machine[], news: string): void {
    for (const { host, workers, extras } of machines) {
      this.link.log.info({ host, workers, extraLanguages: idsOf(extras) }, news);
    }
  }

  #dispatcherFor({ extras }: Machine): Dispatcher {
    const { run } = this.#info;
    const name = queueName(run, extras);
    const known = this.#dispatchers.get(name);
    if (known) return known;
    const languages = [...this.#ownCores.languages, ...idsOf(extras)];
    const dispatcher = new Dispatcher(this.link, run, name, languages, this.options.loadSource);
    this.#dispatchers.set(name, dispatcher);
    this.#router.add(dispatcher);
    return dispatcher;
  }

  #taken(): QueueError {
    return new QueueError(
      `Another botladder site is using Redis at ${this.link.name}, ` +
        `or was in the last ${LEASE_MS / 1000} seconds. ` +
        "Give each its own database number, as in redis://host:6379/1.",
    );
  }
}

function idsOf(languages: InstalledLanguage[]): LanguageId[] {
  return languages.map(({ id }) => id);
}

function without(machines: Machine[], others: Machine[]): Machine[] {
  return machines.filter(({ id }) => !others.some((other) => other.id === id));
}
