import fs from "node:fs";
import path from "node:path";
import { quote } from "@/engine";
import { CommandError } from "./errors";

export function requireEmpty(folder: string): void {
  const place = path.resolve(folder);
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (stats?.isDirectory() === false) {
    throw new CommandError(`${quote(folder)} is a file. Name a new or empty folder.`);
  }
  if (stats && fs.readdirSync(place).length > 0) {
    throw new CommandError(`The folder ${quote(folder)} is not empty. Name a new or empty one.`);
  }
}

export function createFile(
  folder: string,
  file: string,
  content: string | Uint8Array,
  mode?: number,
): void {
  const target = path.resolve(folder, file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, content, { flag: "wx", mode });
}
