import fs from "node:fs";
import path from "node:path";
import { folderWith } from "./folder-with";

/** Environment variables under which bubblewrap fails, as it does in a default container. */
export function withBrokenSandbox() {
  const folder = folderWith();
  fs.chmodSync(folder, 0o755);
  fs.writeFileSync(path.join(folder, "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return { PATH: `${folder}${path.delimiter}${process.env.PATH}` };
}
