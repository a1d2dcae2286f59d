import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A folder that holds the given files, by path, and is removed when the test ends. */
export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content.linkTo) fs.symlinkSync(content.linkTo, file);
    else fs.writeFileSync(file, content);
  }
  return folder;
}
