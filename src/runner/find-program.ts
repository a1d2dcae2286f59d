import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Every program of this name on the PATH and then in the other folders, in that order. */
export function findPrograms(name: string, otherFolders: readonly string[] = []): string[] {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute);
  const folders = new Set([...onPath, "/usr/bin", ...otherFolders]);
  return [...folders].map((folder) => path.join(folder, name)).filter(isExecutable);
}
