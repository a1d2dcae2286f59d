import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { findPrograms } from "../find-program";
import type { Mount } from "../sandbox/mounts";

const ANSWER_WITHIN_MS = 60_000;

/** The folders inside one, highest version first. */
export function versionsIn(folder: string, prefix = ""): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => name.startsWith(prefix))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

export function newestIn(folder: string): string | undefined {
  return versionsIn(folder)[0];
}

/** Where installers put tools without adding them to the PATH of a service. */
function usualFolders(): string[] {
  const home = os.homedir();
  const { CONDA_PREFIX, JAVA_HOME, GOROOT, DOTNET_ROOT, CARGO_HOME } = process.env;
  const prefixes = [
    ...[CONDA_PREFIX, JAVA_HOME, GOROOT, CARGO_HOME].flatMap((prefix) => prefix ?? []),
    ...["/usr/local", "/usr/local/go", "/opt/homebrew", "/opt/conda"],
    ...versionsIn("/opt/botladder/toolchains"),
    ...[".cargo", "miniforge3", "miniconda3", "anaconda3"].map((name) => path.join(home, name)),
    ...versionsIn(path.join(home, ".pyenv/versions")),
    ...versionsIn(path.join(home, ".rbenv/versions")),
    path.join(home, ".sdkman/candidates/kotlin/current"),
    ...versionsIn("/usr/lib/jvm"),
    ...versionsIn("/usr/lib", "go-"),
  ];
  const dotnet = [DOTNET_ROOT ?? [], path.join(home, ".dotnet"), "/usr/share/dotnet"].flat();
  const condaDotnet = prefixes.map((prefix) => path.join(prefix, "lib/dotnet"));
  return [...prefixes.map((prefix) => path.join(prefix, "bin")), ...dotnet, ...condaDotnet];
}

/** What a tool prints, on either stream. */
export async function outputOf(program: string, ...args: string[]): Promise<string> {
  // Away from the current folder, where a project's own settings could choose another version.
  const options = { cwd: "/", timeout: ANSWER_WITHIN_MS };
  const { stdout, stderr } = await promisify(execFile)(program, args, options);
  return (stdout || stderr).trim();
}

export function findTool(name: string): string | undefined {
  return findPrograms(name, usualFolders())[0];
}

/** Tries each program of this name, until `inspect` finds one that works and is new enough. */
export async function firstUsable<Found>(
  name: string,
  inspect: (program: string) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  for (const program of findPrograms(name, usualFolders())) {
    const found = await inspect(program).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

export function isAtLeast(version: string, oldest: string): boolean {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/** Mounts for those of the paths that exist. */
export function showing(...paths: string[]): Mount[] {
  return [...new Set(paths)].filter(existsSync).map((show) => ({ show }));
}

/** How a program finds the libraries that the system chose for it. */
export const LIBRARY_LINKS = ["/etc/alternatives", "/etc/ld.so.cache"];
