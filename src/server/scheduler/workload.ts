import { minBy } from "@/engine";
import type { Queue } from "@/queue/queue";
import type { Context } from "../context";
import { FairShare } from "./fair-share";
import { hasMachine } from "./needs";
import { RefereeWatch } from "./referee-watch";
import { TASK_CLASSES, type Task } from "./task";
import { WaitingCache } from "./waiting-cache";

/** One job running and one ready for each worker. Any more would be out of fairness's reach. */
const JOBS_PER_WORKER = 2;

/** Charged as a job starts, or one player would be given every free place before any had ended. */
const ESTIMATED_CPU_MS = 1000;

/** More processor time than any player can have had lately. */
const CLASS_GAP_MS = 1e10;

/** How much the latest job counts in the running mean of their lengths. */
const LATEST_WEIGHT = 0.02;

/** What the workers have in hand, and whose turn it is next. */
export class Workload {
  readonly running = new Set<Task>();
  readonly cache = new WaitingCache(this.running);
  readonly referees = new RefereeWatch();
  private readonly share = new FairShare();
  private meanCpuMs = ESTIMATED_CPU_MS;
  readonly totals = { finished: 0, cpuMs: 0 };

  constructor(private readonly queue: Pick<Queue, "workers" | "machines">) {}

  get workers(): number {
    return this.queue.workers;
  }

  private get hasRoom(): boolean {
    return this.running.size < this.workers * JOBS_PER_WORKER;
  }

  get meanJobMs(): number {
    return this.meanCpuMs;
  }

  /** The waiting tasks in the order of service, as of the scheduler's last look. */
  get waiting(): Task[] {
    return this.cache.tasks
      .filter((task) => !this.running.has(task))
      .map((task) => ({ task, place: this.placeOf(task) }))
      .sort((a, b) => a.place - b.place)
      .map(({ task }) => task);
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
      (task) => hasMachine(this.queue, task) && !referees.mustWait(task, running),
    );
    const sound = ready.filter((task) => !referees.mustYield(task));
    const tasks = sound.length > 0 ? sound : ready;
    const due = tasks.filter((task) => task.class !== "house" && !this.hasHadShare(task));
    return minBy(due.length > 0 ? due : tasks, (task) => this.placeOf(task));
  }

  /** Orders tasks by class, and within one by how little of the workers their players have had. */
  private placeOf(task: Task): number {
    return TASK_CLASSES.indexOf(task.class) * CLASS_GAP_MS + this.share.recentCpuMs(task.playerId);
  }

  /** The two classes that jump the queue are rationed, or a flood of them would stop the ladder. */
  private hasHadShare(task: Task): boolean {
    if (task.class !== "tests" && task.class !== "checks") return false;
    const alike = [...this.running].filter((other) => other.class === task.class);
    if (task.class === "tests") return alike.length >= Math.max(1, Math.floor(this.workers / 2));
    return alike.some(({ playerId }) => playerId === task.playerId);
  }

  begin(task: Task): void {
    this.running.add(task);
    this.share.charge(task.playerId, ESTIMATED_CPU_MS);
  }

  end(task: Task, cpuMs: number): void {
    this.running.delete(task);
    this.cache.noteEnd(task);
    this.share.charge(task.playerId, cpuMs - ESTIMATED_CPU_MS);
    this.totals.finished += 1;
    this.totals.cpuMs += cpuMs;
    this.meanCpuMs += (cpuMs - this.meanCpuMs) * Math.max(LATEST_WEIGHT, 1 / this.totals.finished);
  }
}
