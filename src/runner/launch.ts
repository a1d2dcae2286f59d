import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { setImmediate as pipesAreRead } from "node:timers/promises";
import { childrenOf } from "./clock/proc";
import { levelWithWorker } from "./priority";
import { type Confinement, type ShellCall, spawnSandbox } from "./sandbox/bubblewrap";

export interface Launch extends Omit<ShellCall, "script" | "args"> {
  command: readonly string[];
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
  /** Where we can see the sandbox's /tmp. Undefined without a sandbox. */
  scratch: string | undefined;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Resolves when the program has ended and what it wrote has been read. */
  exited: Promise<Exit>;
  begin(): void;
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

function spawnUnconfined({ script, args, cwd, env }: ShellCall): Spawned {
  const child = spawn("/bin/sh", ["-c", script, "sh", ...args], {
    cwd,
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

function spawnGate({ command, confinement, cwd, env }: Launch): Spawned {
  const call = { script: GATE, args: command, cwd, env };
  if (!confinement) return spawnUnconfined(call);
  const { child, initPid } = spawnSandbox(call, confinement);
  return { child, target: initPid };
}

/** Does not wait for the pipes to close, since a stray process could hold them open for ever. */
async function exitOf(child: ChildProcess): Promise<Exit> {
  const exit = await new Promise<Exit>((resolve) => {
    child.once("exit", (code, signal) => resolve({ code, signal }));
    child.on("error", () => resolve({ code: null, signal: null }));
  });
  // The second round is the first that surely polls after the exit.
  await pipesAreRead();
  await pipesAreRead();
  for (const stream of child.stdio) stream?.destroy();
  return exit;
}

/** Rejects with the cause when the program can't be set up. */
export async function launch(plan: Launch): Promise<Launched> {
  const { child, target } = spawnGate(plan);
  const exited = exitOf(child);
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error("The system has no room for another process.");
  for (const stream of [stdin, stdout, stderr]) stream.on("error", () => {});

  let complaint = "";
  const noteComplaint = (chunk: Buffer): void => {
    complaint += chunk.toString();
  };
  stderr.on("data", noteComplaint);
  const ready = new Promise<boolean>((resolve) => stdout.once("data", () => resolve(true)));
  const [id, isReady] = await Promise.all([
    target,
    Promise.race([ready, exited.then(() => false)]),
  ]);
  stderr.off("data", noteComplaint);
  if (!isReady || id === undefined) {
    throw new Error(complaint.trim() || `No process could be started in ${plan.cwd}.`);
  }

  const kill = async (): Promise<void> => {
    if (child.exitCode === null && child.signalCode === null) signal(id, "SIGKILL");
    await exited;
  };
  const pid = plan.confinement ? childrenOf(id, id)[0] : child.pid;
  if (pid === undefined) {
    await kill();
    throw new Error("This kernel does not list a process's children (CONFIG_PROC_CHILDREN).");
  }
  try {
    levelWithWorker(pid);
  } catch (error) {
    await kill();
    throw error;
  }
  const scratch = plan.confinement && `/proc/${id}/root/tmp`;
  const begin = (): void => void stdin.write("\n");
  const setNeeded = (isNeeded: boolean): void => {
    const pipes = child.stdio.filter((stream) => stream instanceof Socket);
    const open = pipes.filter(({ destroyed }) => !destroyed);
    for (const handle of [child, ...open]) handle[isNeeded ? "ref" : "unref"]();
  };
  return { pid, scratch, stdin, stdout, stderr, exited, kill, begin, setNeeded };
}
