import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { inspectSqlite, sqliteFolder } from "../../scripts/sqlite/inspect.mjs";
import { CommandError } from "./errors";

export type SqliteFinding =
  { available: true; version: string } | { available: false; reason: string; advice: string };

export function findSqlite(): SqliteFinding {
  const found = inspectSqlite();
  return found.available ? found : { ...found, advice: `To build it, run: ${buildCommand()}` };
}

export function requireSqlite(): void {
  const found = findSqlite();
  if (!found.available) throw new CommandError(`${found.reason}\n${found.advice}`);
}

/** It names this very Node, since `sudo` or a service may have another on its path. */
function buildCommand(): string {
  const words = [process.execPath, path.join(PACKAGE_ROOT, "scripts", "build-sqlite.mjs")];
  return (isWritable(sqliteFolder()) ? words : ["sudo", ...words]).map(quoted).join(" ");
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function quoted(word: string): string {
  return /^[\w@./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
