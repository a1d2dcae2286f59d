import type { Context } from "../context";
import { hasMachine } from "./needs";
import type { Task } from "./task";
import { allWaitingTasks, waitingTasksLike } from "./waiting";

/** A test's or a submission's tasks are read and replaced together. */
function ownerOf({ id, submissionId }: Task): string {
  return submissionId === undefined ? `test ${id}` : `submission ${submissionId}`;
}

/**
 * Remembers what is waiting, since reading it all for every job would slow down with the length of
 * the queue. The database stays the record: a task is looked up again before it is handed out.
 */
export class WaitingCache {
  private readonly byOwner = new Map<string, Task[]>();
  private readonly ended: Task[] = [];

  constructor(private readonly running: ReadonlySet<Task>) {}

  get tasks(): Task[] {
    // This runs for every job, and `flat` takes seven times as long.
    const tasks: Task[] = [];
    for (const owned of this.byOwner.values()) tasks.push(...owned);
    return tasks;
  }

  /** For when work may have appeared anywhere. */
  forget(): void {
    this.byOwner.clear();
  }

  /** A task's result can give its owner more to do. */
  noteEnd(task: Task): void {
    this.ended.push(task);
  }

  catchUp(context: Context): void {
    const ended = this.ended.splice(0);
    if (this.byOwner.size > 0) {
      for (const task of ended) this.readAgain(context, task);
      return;
    }
    for (const task of allWaitingTasks(context, this.running)) {
      this.byOwner.set(ownerOf(task), [...(this.byOwner.get(ownerOf(task)) ?? []), task]);
    }
  }

  /** Gives the task that has this one's place now, if there is one. */
  readAgain(context: Context, task: Task): Task | undefined {
    const current = waitingTasksLike(context, this.running, task);
    if (current.length > 0) this.byOwner.set(ownerOf(task), current);
    else this.byOwner.delete(ownerOf(task));
    return current.find((other) => other.class === task.class && hasMachine(context, other));
  }
}
