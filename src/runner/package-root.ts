import { existsSync } from "node:fs";
import path from "node:path";

function nearestPackage(folder: string): string {
  if (existsSync(path.join(folder, "package.json"))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error("botladder's package.json is missing");
  return nearestPackage(parent);
}

/** Found by walking up, since this code runs from `dist` when bundled and from `src` in tests. */
export const PACKAGE_ROOT = nearestPackage(import.meta.dirname);
