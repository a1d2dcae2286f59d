import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Launch } from "../launch";
import type { Confinement } from "../sandbox/bubblewrap";
import { INSIDE } from "../sandbox/mounts";
import type { Invocation } from "../toolchains/toolchain";

/** How a worker builds and runs programs. */
export interface RunnerSettings {
  /** An absolute path with no links in it. */
  cacheFolder: string;
  sandbox: boolean;
  /** How long a build may take, and how much it may make, if not the standard limits. */
  buildSeconds?: number;
  productMb?: number;
}

/** The part of a build's folder that holds the player's own files. */
export const SOURCE_FOLDER = "source";

/** Where a program sees its build's folder. */
export function homeOf(folder: string, { sandbox }: RunnerSettings, at = INSIDE.build): string {
  return sandbox ? at : folder;
}

interface Terms {
  confinement: Confinement;
  stackMb: number;
  /** Whether it starts in a copy of the files, in which it may write. */
  hasOwnCopy: boolean;
}

/** Runs a command among the player's files in a build's folder, with none of our environment. */
export function launchIn(
  folder: string,
  { command, env }: Invocation,
  { confinement, stackMb, hasOwnCopy }: Terms,
  settings: RunnerSettings,
): Launch {
  const home = homeOf(folder, settings);
  const copy = settings.sandbox ? INSIDE.source : path.join(folder, `copy-${randomUUID()}`);
  const place = hasOwnCopy
    ? { cwd: copy, files: path.join(folder, SOURCE_FOLDER) }
    : { cwd: path.join(home, SOURCE_FOLDER) };
  const PATH = settings.sandbox ? "/usr/bin:/bin" : process.env.PATH;
  const plan = { ...place, command, stackMb, env: { PATH, HOME: "/tmp", LANG: "C.UTF-8", ...env } };
  if (!settings.sandbox) return plan;
  // The cache lies in the data folder, which someone may have put under /usr or a toolchain.
  // Hiding it first as well lets a toolchain inside it be shown.
  const data = { hide: path.dirname(settings.cacheFolder) };
  const mounts = [data, ...confinement.mounts, data, { show: folder, at: home }];
  return { ...plan, confinement: { ...confinement, mounts } };
}
