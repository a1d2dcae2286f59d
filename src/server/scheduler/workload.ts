import { minBy } from "@/engine";
import { JOBS_PER_WORKER, type Queue } from "@/queue/queue";
import type { Context } from "../context";
import { Arrivals } from "./arrivals";
import { FairShare } from "./fair-share";
import { hasMachine } from "./needs";
import { RefereeWatch } from "./referee-watch";
import { TASK_CLASSES, type Task } from "./task";
import { WaitingCache } from "./waiting-cache";

/** Charged as a job starts, or one player would be given every free place before any had ended. */
const ESTIMATED_CPU_MS = 1000;

/** One that was a mistake leaves room for its player's next. */
const SLOW_BUILDS_A_PLAYER = 2;

/** More than any date in milliseconds, or any player's recent processor time. */
const CLASS_GAP_MS = 1e14;

/** How much the latest job counts in the running mean of their lengths. */
const LATEST_WEIGHT = 0.02;

/** What the workers have in hand, and whose turn it is next. */
export class Workload {
  readonly running = new Set<Task>();
  /** Those of them that have been set aside, and so occupy no worker. */
  readonly slowBuilds = new Set<Task>();
  readonly cache = new WaitingCache(this.running);
  readonly referees = new RefereeWatch();
  private readonly share = new FairShare();
  private readonly arrivals = new Arrivals();
  private meanCpuMs = ESTIMATED_CPU_MS;
  private measured = 0;
  readonly totals = { finished: 0, cpuMs: 0 };

  constructor(private readonly queue: Pick<Queue, "workers" | "machines">) {}

  get workers(): number {
    return this.queue.workers;
  }

  private get hasRoom(): boolean {
    return this.running.size - this.slowBuilds.size < this.workers * JOBS_PER_WORKER;
  }

  get meanJobMs(): number {
    return this.meanCpuMs;
  }

  /** How many waiting tasks are before the first of these, as of the scheduler's last look. */
  tasksAheadOf(isWanted: (task: Task) => boolean): number | undefined {
    const { tasks } = this.cache;
    const wanted = minBy(tasks.filter(isWanted), (task) => this.placeOf(task));
    if (!wanted) return undefined;
    const [place, index] = [this.placeOf(wanted), tasks.indexOf(wanted)];
    const isAhead = (task: Task, its: number): boolean =>
      (this.placeOf(task) - place || its - index) < 0;
    return tasks.filter(
      (task, its) => !isWanted(task) && !this.running.has(task) && isAhead(task, its),
    ).length;
  }

  /** The task whose turn it is, if the workers have room for one. */
  next(context: Context): Task | undefined {
    this.cache.catchUp(context);
    if (!this.hasRoom) return undefined;
    for (let head = this.head(); head; head = this.head()) {
      const task = this.cache.readAgain(context, head);
      if (task) return task;
    }
    return undefined;
  }

  /** The first in line, unless that has had its share and another player's job is waiting. */
  private head(): Task | undefined {
    const { referees, running } = this;
    const ready = this.cache.tasks.filter(
      (task) =>
        hasMachine(this.queue, task) && !referees.mustWait(task, running) && !this.wouldHoard(task),
    );
    const sound = ready.filter((task) => !referees.mustYield(task));
    const tasks = sound.length > 0 ? sound : ready;
    const due = tasks.filter((task) => task.class !== "house" && !this.hasHadShare(task));
    return minBy(due.length > 0 ? due : tasks, (task) => this.placeOf(task));
  }

  /**
   * Orders tasks by class. New bots are checked as they came. In other classes, the player who has had
   * least of the workers is first.
   */
  private placeOf(task: Task): number {
    const within =
      task.class === "checks" ? this.arrivals.timeOf(task) : this.share.recentCpuMs(task.playerId);
    return TASK_CLASSES.indexOf(task.class) * CLASS_GAP_MS + within;
  }

  /** The two classes that jump the queue are rationed, or a flood of them would stop the ladder. */
  private hasHadShare(task: Task): boolean {
    if (task.class !== "tests" && task.class !== "checks") return false;
    const alike = [...this.running].filter(
      (other) => other.class === task.class && !this.slowBuilds.has(other),
    );
    if (task.class === "tests") return alike.length >= Math.max(1, Math.floor(this.workers / 2));
    return alike.some(({ playerId }) => playerId === task.playerId);
  }

  /** There is room for few slow builds, and one player must not take it all. */
  private wouldHoard({ kind, playerId }: Task): boolean {
    if (kind !== "build" && kind !== "test") return false;
    const own = [...this.slowBuilds].filter((slow) => slow.playerId === playerId);
    return own.length >= SLOW_BUILDS_A_PLAYER;
  }

  begin(task: Task): void {
    this.running.add(task);
    if (task.class === "checks") this.arrivals.noteServed(task);
    this.share.charge(task.playerId, ESTIMATED_CPU_MS);
  }

  end(task: Task, cpuMs: number): void {
    this.running.delete(task);
    this.cache.noteEnd(task);
    this.share.charge(task.playerId, cpuMs - ESTIMATED_CPU_MS);
    this.totals.finished += 1;
    this.totals.cpuMs += cpuMs;
    // A job that failed reports no time, and says nothing of how long the next will take.
    if (cpuMs === 0) return;
    this.measured += 1;
    this.meanCpuMs += (cpuMs - this.meanCpuMs) * Math.max(LATEST_WEIGHT, 1 / this.measured);
  }
}
