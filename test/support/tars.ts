import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";

/** A tar of the given files, by path. A file's content is text, bytes, `{ linkTo }` or `{ header }`. */
export function tarOf(files) {
  const tar = pack();
  for (const [name, content] of Object.entries(files)) {
    if (content.linkTo) tar.entry({ name, type: "symlink", linkname: content.linkTo });
    else if (content.header) tar.entry({ name, ...content.header }, "");
    else tar.entry({ name }, content);
  }
  tar.finalize();
  return buffer(tar);
}

/** What the system's own `tar -c` makes, when it is run in the folder. */
export function tarByCommand(folder, ...args) {
  return execFileSync("tar", ["-cf", "-", ...args], {
    cwd: folder,
    maxBuffer: 2 ** 26,
    stdio: "pipe",
  });
}
