import { type ChildProcess, spawn } from "node:child_process";
import path from "node:path";
import type { FetchSource } from "@/runner/builds/cache";
import type { RunnerSettings } from "@/runner/builds/layout";
import { failure, messageOf } from "@/runner/errors";
import type { Job } from "@/runner/jobs";
import { signal } from "@/runner/launch";
import type { FromWorker, ToWorker } from "@/runner/messages";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { lowerPriority, pinningFor } from "./cores";
import type { JobResult, LoadSource } from "./queue";

const WORKER_SCRIPT = path.join(PACKAGE_ROOT, "dist", "worker.js");

/** One worker, as its parent sees it. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #groups = new Set<number>();
  #isLost = false;
  #settle: ((result: JobResult) => void) | undefined;

  constructor(
    index: number,
    private readonly loadSource: LoadSource | FetchSource,
    isBesideSite: boolean,
  ) {
    const [program = "", ...args] = [...pinningFor(index), process.execPath, WORKER_SCRIPT];
    // In a group of its own, the worker is out of reach of Ctrl-C, and always gets to end its bots.
    this.#child = spawn(program, args, {
      detached: true,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      serialization: "advanced",
    });
    if (isBesideSite) lowerPriority(this.#child);
    this.#child.on("message", (message: FromWorker) => this.#receive(message));
    this.#ended = new Promise<string>((resolve) => {
      this.#child.once("close", (code, signal) => resolve(signal ?? `exit code ${code}`));
      this.#child.on("error", (error) => resolve(error.message));
    }).then((cause) => this.#handleExit(cause));
  }

  get isLost(): boolean {
    return this.#isLost || !this.#child.connected;
  }

  run(job: Job, settings: RunnerSettings): Promise<JobResult> {
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#keepParentAlive(true);
      this.#send({ kind: "job", job, settings });
    });
  }

  async stop(reason: string): Promise<void> {
    this.#finish(failure(reason));
    this.#keepParentAlive(true);
    this.#child.kill("SIGKILL");
    await this.#ended;
  }

  #send(message: ToWorker): void {
    // An error means that the worker has gone, which `#handleExit` deals with.
    this.#child.send(message, () => {});
  }

  #receive(message: FromWorker): void {
    if (message.kind === "result") this.#finish(JSON.parse(message.json));
    else if (message.kind === "need-source") void this.#sendSource(message.hash);
    else if (message.isAlive) this.#groups.add(message.id);
    else this.#groups.delete(message.id);
  }

  async #sendSource(hash: string): Promise<void> {
    try {
      this.#send({ kind: "source", source: await this.loadSource(hash) });
    } catch (error) {
      this.#isLost = true;
      void this.stop(`A source could not be loaded: ${messageOf(error)}`);
    }
  }

  #finish(result: JobResult): void {
    if (!this.#settle) return;
    this.#settle(result);
    this.#settle = undefined;
    this.#keepParentAlive(false);
  }

  #keepParentAlive(isNeeded: boolean): void {
    for (const handle of [this.#child, this.#child.channel]) handle?.[isNeeded ? "ref" : "unref"]();
  }

  #handleExit(cause: string): void {
    this.#isLost = true;
    const { pid } = this.#child;
    for (const id of [...this.#groups, ...(pid ? [pid] : [])]) signal(-id, "SIGKILL");
    this.#finish(failure(`The worker was lost (${cause}).`));
  }
}
