import { backUp, restore } from "@/server/operating/backup";
import type { AdminOptions } from "./flags";
import { dataFolderOf } from "./folder";

export function runBackup(wanted: string | undefined, options: AdminOptions): void {
  const file = backUp(dataFolderOf(options), wanted);
  console.log(options.json ? JSON.stringify({ file }) : `Backed up to ${file}`);
}

export function runRestore(file: string, options: AdminOptions): void {
  const folder = dataFolderOf(options);
  const previous = restore(folder, file);
  const lines = [`Restored ${file} into ${folder}`];
  if (previous) lines.push(`The database that was there is now ${previous}`);
  console.log(options.json ? JSON.stringify({ previous }) : lines.join("\n"));
}
