import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { setImmediate as pipesAreRead } from "node:timers/promises";
import { childrenOf } from "./clock/proc";
import { Streams } from "./pipes";
import { levelWithWorker } from "./priority";
import { type Confinement, type ShellCall, spawnSandbox } from "./sandbox/bubblewrap";
import { limitCommands } from "./sandbox/limits";
import { INSIDE } from "./sandbox/mounts";
import { Workspace } from "./workspace";

export interface Launch extends Omit<ShellCall, "script" | "args" | "stdio"> {
  command: readonly string[];
  /** A folder to copy to `cwd`, which is then made for this program and removed after it. */
  files?: string;
  /** Without it, the program runs unprotected. */
  confinement?: Confinement;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** A program that is set up, and waits for `begin` before it runs any code of its own. */
export interface Launched {
  pid: number;
  /** Where we can see all that it writes. Undefined without a sandbox. */
  scratch: string | undefined;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves when the program has ended and what it wrote has been read. */
  exited: Promise<Exit>;
  begin(): void;
  /** Whether none of its input has been read. It must be ended after this is asked. */
  hasReadNothing(): boolean;
  /** A program that is not needed does not keep our own process from exiting. */
  setNeeded(isNeeded: boolean): void;
  /** Ends the program and all that it started. */
  kill(): Promise<void>;
}

/**
 * Every program starts as this script, which says that it is ready and then waits for a line.
 * That keeps our set-up off a bot's clock, and a bot from thinking before its first turn.
 */
const GATE = `command -v "$1" >/dev/null || { echo "$1 is missing" >&2; exit 127; }
echo; read -r _ && exec "$@"`;
const BEGIN = "\n";

/** A sandbox dies with its worker. These process groups don't, so the worker's parent is told. */
export const unconfinedGroups = new EventEmitter<{ started: [number]; ended: [number] }>();

/**
 * Signals a process, or with a negative id a group, that may have ended already. It sends nothing to
 * 0, 1 or -1, which mean our own group, the system's first process and every process. Nor does it
 * throw for them: callers are cleaning up, and a worker that is process 1 names its group as -1.
 */
export function signal(id: number, name: NodeJS.Signals): void {
  if (!Number.isInteger(id) || Math.abs(id) <= 1) return;
  try {
    process.kill(id, name);
  } catch {
    // It is gone, and its exit is reported elsewhere.
  }
}

interface Spawned {
  child: ChildProcess;
  /** What to signal in order to end everything. */
  target: Promise<number | undefined>;
}

function spawnUnconfined({ script, args, cwd, env, stackMb, stdio }: ShellCall): Spawned {
  // macOS allows less, and no /proc tells how much. The most that it allows is next best.
  const limits = `{ ulimit -s hard; ${limitCommands({ stackMb }).join("; ")}; } 2>/dev/null`;
  const child = spawn("/bin/sh", ["-c", `${limits}\n${script}`, "sh", ...args], {
    cwd,
    stdio,
    env: env as NodeJS.ProcessEnv,
    detached: true,
  });
  const { pid } = child;
  if (pid === undefined) return { child, target: Promise.resolve(undefined) };
  unconfinedGroups.emit("started", pid);
  child.once("exit", () => {
    signal(-pid, "SIGKILL");
    unconfinedGroups.emit("ended", pid);
  });
  return { child, target: Promise.resolve(-pid) };
}

function spawnGate(plan: Launch, stdio: number[], workspace: Workspace | undefined): Spawned {
  const call = { ...plan, script: GATE, args: plan.command, stdio };
  if (!plan.confinement) return spawnUnconfined(call);
  const { child, initPid } = spawnSandbox(call, plan.confinement, workspace?.bytes);
  return { child, target: initPid };
}

/** Does not wait for the pipes to close, since a stray process could hold them open for ever. */
async function exitOf(child: ChildProcess, streams: Streams, leftover?: string): Promise<Exit> {
  const exit = await new Promise<Exit>((resolve) => {
    child.once("exit", (code, signal) => resolve({ code, signal }));
    child.on("error", () => resolve({ code: null, signal: null }));
  });
  // The second round is the first that surely polls after the exit.
  await pipesAreRead();
  await pipesAreRead();
  for (const stream of child.stdio) stream?.destroy();
  streams.close();
  // What the program has made unremovable goes when its build does.
  if (leftover) await fs.promises.rm(leftover, { recursive: true, force: true }).catch(() => {});
  return exit;
}

/** Gives the complaint of a program that ends before it is ready. */
async function untilReady(
  { stdout, stderr }: Streams,
  exited: Promise<Exit>,
): Promise<string | undefined> {
  let complaint = "";
  const noteComplaint = (chunk: Buffer): void => {
    complaint += chunk.toString();
  };
  stderr.on("data", noteComplaint);
  const ready = new Promise<boolean>((resolve) => stdout.once("data", () => resolve(true)));
  const isReady = await Promise.race([ready, exited.then(() => false)]);
  stderr.off("data", noteComplaint);
  return isReady ? undefined : complaint.trim();
}

/** Rejects with the cause when the program can't be set up. */
export async function launch(plan: Launch): Promise<Launched> {
  const { cwd, confinement, files } = plan;
  const workspace = files === undefined ? undefined : new Workspace(files);
  const leftover = workspace && !confinement ? cwd : undefined;
  if (leftover) fs.mkdirSync(leftover, { mode: 0o700 });
  const streams = new Streams();
  const { child, target } = streams.handTo((stdio) => spawnGate(plan, stdio, workspace));
  const exited = exitOf(child, streams, leftover);
  const [id, complaint] = await Promise.all([target, untilReady(streams, exited)]);
  if (complaint !== undefined || id === undefined) {
    throw new Error(complaint || `No process could be started in ${cwd}.`);
  }

  const kill = async (): Promise<void> => {
    if (child.exitCode === null && child.signalCode === null) signal(id, "SIGKILL");
    await exited;
  };
  const root = confinement ? `/proc/${id}/root` : "";
  const pid = confinement ? childrenOf(id, id)[0] : child.pid;
  try {
    if (pid === undefined) {
      throw new Error("This kernel does not list a process's children (CONFIG_PROC_CHILDREN).");
    }
    levelWithWorker(pid);
    workspace?.copyInto(root + cwd);
  } catch (error) {
    await kill();
    throw error;
  }
  const { stdin, stdout, stderr } = streams;
  return {
    pid,
    scratch: confinement && root + INSIDE.own,
    stdin,
    stdout,
    stderr,
    exited,
    kill,
    begin: () => void stdin.write(BEGIN),
    hasReadNothing: () => streams.takeCountRead() === BEGIN.length,
    setNeeded(isNeeded) {
      const all = [...streams.all, ...child.stdio.filter((stream) => stream instanceof Socket)];
      const open = all.filter(({ destroyed }) => !destroyed);
      for (const handle of [child, ...open]) handle[isNeeded ? "ref" : "unref"]();
    },
  };
}
