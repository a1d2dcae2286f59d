import path from "node:path";
import type { Launch } from "../launch";
import type { Confinement } from "../sandbox/bubblewrap";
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
export function homeOf(folder: string, { sandbox }: RunnerSettings, at = "/bot"): string {
  return sandbox ? at : folder;
}

/** Runs a command among the player's files in a build's folder, with none of our environment. */
export function launchIn(
  folder: string,
  { command, env }: Invocation,
  confinement: Confinement,
  settings: RunnerSettings,
): Launch {
  const home = homeOf(folder, settings);
  const cwd = path.join(home, SOURCE_FOLDER);
  const common = { HOME: "/tmp", LANG: "C.UTF-8" };
  if (!settings.sandbox)
    return { command, cwd, env: { PATH: process.env.PATH, ...common, ...env } };
  // The cache lies in the data folder, which someone may have put under /usr or a toolchain.
  // Hiding it first as well lets a toolchain inside it be shown.
  const data = { hide: path.dirname(settings.cacheFolder) };
  const mounts = [data, ...confinement.mounts, data, { show: folder, at: home }];
  return {
    command,
    cwd,
    env: { PATH: "/usr/bin:/bin", ...common, ...env },
    confinement: { ...confinement, mounts },
  };
}
