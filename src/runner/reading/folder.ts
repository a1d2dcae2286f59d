import { existsSync } from "node:fs";
import { opendir, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { SourceFile } from "../source";
import {
  checkListedCount,
  type ListedFile,
  type ListingRules,
  readListed,
  refuseLink,
} from "./listing";

export async function readFolder(folder: string, rules: ListingRules): Promise<SourceFile[]> {
  const root = await realpath(folder);
  const listed: ListedFile[] = [];
  const hasFile = (name: string): boolean => existsSync(path.join(root, name));
  const isLitter = (name: string): boolean => rules.isLitter(name, hasFile);
  let seen = 0;

  async function walk(prefix: string): Promise<void> {
    for await (const entry of await opendir(path.join(root, prefix))) {
      checkListedCount(++seen);
      const name = prefix + entry.name;
      if (entry.isDirectory() && !isLitter(`${name}/`)) await walk(`${name}/`);
      const hasContent = entry.isFile() || entry.isSymbolicLink();
      if (hasContent && !isLitter(name)) listed.push(await listFile(root, name));
    }
  }

  await walk("");
  return readListed(listed, rules);
}

async function listFile(root: string, name: string): Promise<ListedFile> {
  const file = await realpath(path.join(root, name)).catch(() => refuseLink(name));
  const stats = await stat(file);
  if (!stats.isFile() || !file.startsWith(path.join(root, path.sep))) refuseLink(name);
  return { path: name, size: stats.size, read: () => readFile(file) };
}
