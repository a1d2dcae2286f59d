import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { findPrograms } from "../find-program";
import { limitCommands } from "./limits";
import { INSIDE, type Mount, mountArguments } from "./mounts";
import { type Role, seccompFilter } from "./seccomp";

export interface Confinement {
  role: Role;
  mounts: readonly Mount[];
  /** What a process may reserve. Bots are held to their game's limit by what they really use. */
  reserveMb: number;
}

/** `scratchMb` is how much can be written in all, and the size of any one file. */
const QUOTAS = {
  bot: { scratchMb: 8, tasks: 64, openFiles: 256 },
  compiler: { scratchMb: 256, tasks: 128, openFiles: 1024 },
};

const INFO_FD = 3;
const FILTER_FD = 4;
const MAPPED_FD = 5;
const NOBODY = 65534;

const ISOLATION = [
  ...["--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"],
  ...["--unshare-cgroup-try", "--hostname", "bot", "--die-with-parent", "--new-session"],
  ...["--cap-drop", "ALL", "--info-fd", `${INFO_FD}`, "--seccomp", `${FILTER_FD}`],
];

const DEVICES = [
  ...["--proc", "/proc", "--dir", "/dev", "--dev-bind", "/dev/null", "/dev/null"],
  ...["--dev-bind", "/dev/urandom", "/dev/urandom", "--symlink", "urandom", "/dev/random"],
  ...["--symlink", "/proc/self/fd", "/dev/fd"],
  ...["stdin", "stdout", "stderr"].flatMap((name, fd) => ["--symlink", `fd/${fd}`, `/dev/${name}`]),
];

const AS_USER = ["--disable-userns", "--uid", "1000", "--gid", "1000", "--"];

/**
 * A user namespace only relabels root, who would still read root's files and ignore the process
 * limit. So root makes the mounts, which may lie in its home, and then really becomes nobody.
 */
const AS_ROOT = [
  ...["--userns-block-fd", `${MAPPED_FD}`, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
  ...["--", "/usr/bin/setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"],
  ...["--inh-caps=-all", "--"],
];

const filterFiles = new Map<Role, number>();

/** bubblewrap reads the filter from a file's current position, so each sandbox opens it anew. */
function openFilter(role: Role): number {
  let kept = filterFiles.get(role);
  if (kept === undefined) {
    const file = path.join(os.tmpdir(), `botladder-filter-${randomUUID()}`);
    kept = fs.openSync(file, "wx", 0o600);
    fs.unlinkSync(file);
    fs.writeSync(kept, seccompFilter(role, process.arch));
    filterFiles.set(role, kept);
  }
  return fs.openSync(`/proc/self/fd/${kept}`, "r");
}

function limitScript({ stackMb }: ShellCall, { role, reserveMb }: Confinement): string {
  const { scratchMb, tasks, openFiles } = QUOTAS[role];
  const limits = { stackMb, dataMb: reserveMb, fileMb: scratchMb, tasks, openFiles };
  return [`exec ${MAPPED_FD}<&-`, ...limitCommands(limits)].join(" && ");
}

/** Gives the sandbox's user namespace every id that we have, each as itself. */
function mapIds(pid: number): void {
  for (const file of ["uid_map", "gid_map"]) {
    const ours = fs.readFileSync(`/proc/self/${file}`, "utf8");
    fs.writeFileSync(`/proc/${pid}/${file}`, ours.replace(/^ *(\d+) +\d+/gm, "$1 $1"));
  }
}

function channel(child: ChildProcess, fd: number): Duplex {
  const stream = child.stdio.at(fd);
  if (!(stream instanceof Duplex)) throw new Error("bubblewrap could not be started.");
  return stream.on("error", () => {});
}

async function awaitInit(child: ChildProcess, isRoot: boolean): Promise<number | undefined> {
  const info = await text(channel(child, INFO_FD));
  const found = /"child-pid": *(\d+)/.exec(info);
  if (!found) return undefined;
  const pid = Number(found[1]);
  if (!isRoot) return pid;
  try {
    mapIds(pid);
  } finally {
    channel(child, MAPPED_FD).end("\n");
  }
  return pid;
}

let bubblewrap: string | undefined;

export function findBubblewrap(): string | undefined {
  bubblewrap ??= findPrograms("bwrap")[0];
  return bubblewrap;
}

export interface ShellCall {
  script: string;
  /** The script's `"$@"`. */
  args: readonly string[];
  cwd: string;
  env: Record<string, string | undefined>;
  stackMb: number;
  /** The descriptors of its stdin, stdout and stderr. */
  stdio: number[];
}

interface Sandbox {
  child: ChildProcess;
  /** The sandbox's first process, whose death ends all the others. Undefined if none was made. */
  initPid: Promise<number | undefined>;
}

/** Runs a shell script in a new sandbox, which has room for `filesBytes` beside its quota. */
export function spawnSandbox(call: ShellCall, confinement: Confinement, filesBytes = 0): Sandbox {
  const program = findBubblewrap();
  if (!program) throw new Error("bubblewrap is not installed.");
  const isRoot = process.getuid?.() === 0;
  const scratchBytes = QUOTAS[confinement.role].scratchMb * 2 ** 20;
  const args = [
    ...ISOLATION,
    ...DEVICES,
    ...["--size", `${scratchBytes + filesBytes}`, "--tmpfs", INSIDE.own],
    ...[INSIDE.source, INSIDE.tmp].flatMap((folder) => ["--perms", "777", "--dir", folder]),
    ...["--symlink", `.${INSIDE.tmp}`, "/tmp"],
    ...mountArguments(confinement.mounts),
    ...["--remount-ro", "/", "--remount-ro", "/proc", "--chdir", call.cwd],
    ...Object.entries(call.env).flatMap(([name, value = ""]) => ["--setenv", name, value]),
    ...(isRoot ? AS_ROOT : AS_USER),
    ...[
      "/bin/sh",
      "-c",
      `${limitScript(call, confinement)} || exit\n${call.script}`,
      "sh",
      ...call.args,
    ],
  ];
  const filter = openFilter(confinement.role);
  try {
    // bubblewrap's own environment can be read from inside, so it has none.
    const child = spawn(program, args, {
      // Next's types claim that every environment has NODE_ENV.
      env: {} as NodeJS.ProcessEnv,
      cwd: "/",
      stdio: [...call.stdio, "pipe", filter, isRoot ? "pipe" : "ignore"],
    });
    return { child, initPid: awaitInit(child, isRoot) };
  } finally {
    fs.closeSync(filter);
  }
}
