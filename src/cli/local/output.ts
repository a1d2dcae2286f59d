import { mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors";

/** Makes the folder for a file that a flag names, and refuses a name that is no file's. */
export function prepareOutput(flag: string, file: string, example: string): void {
  const isFolder = statSync(file, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder || file === "" || file.endsWith(path.sep)) {
    throw new UsageError(`${flag} takes a file, such as ${path.join(file, example)}`);
  }
  mkdirSync(path.dirname(file), { recursive: true });
}
