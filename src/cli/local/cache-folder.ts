import { homedir } from "node:os";
import path from "node:path";

export function cacheFolder(): string {
  const chosen = process.env.XDG_CACHE_HOME;
  // The XDG specification has a relative path ignored.
  const base = chosen && path.isAbsolute(chosen) ? chosen : path.join(homedir(), ".cache");
  return path.join(base, "botladder");
}
