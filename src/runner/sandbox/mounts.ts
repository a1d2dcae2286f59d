import { lstatSync, readlinkSync } from "node:fs";
import path from "node:path";

/** Something that a sandbox sees, read-only. Later mounts lie over earlier ones. */
export type Mount =
  /** A file or folder of the host, at its own path unless `at` names another. */
  | { show: string; at?: string }
  /** An empty folder in place of one that an earlier mount shows. */
  | { hide: string };

/** The folders of a sandbox that are not the host's. All but the build share one quota. */
export const INSIDE = { own: "/bot", build: "/bot/build", source: "/bot/source", tmp: "/bot/tmp" };

const SYSTEM_FOLDERS = ["/usr", "/bin", "/lib", "/lib64"];

function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder + path.sep);
}

/** The host's own layout: these are links into /usr on most systems, and folders on the rest. */
function systemArguments(): string[] {
  return SYSTEM_FOLDERS.flatMap((folder) => {
    const found = lstatSync(folder, { throwIfNoEntry: false });
    if (!found) return [];
    if (found.isSymbolicLink()) return ["--symlink", readlinkSync(folder), folder];
    return ["--ro-bind", folder, folder];
  });
}

function isShown(file: string, earlier: readonly Mount[]): boolean {
  const top = earlier.findLast((mount) =>
    isInside("hide" in mount ? mount.hide : (mount.at ?? mount.show), file),
  );
  return top ? "show" in top : SYSTEM_FOLDERS.some((folder) => isInside(folder, file));
}

/** A sandbox's /tmp is a link, and bubblewrap mounts nothing by way of one. */
function pastLinks(place: string): string {
  return isInside("/tmp", place) ? INSIDE.own + place : place;
}

/** bubblewrap's arguments for the system and these mounts. Each takes time, so none is redundant. */
export function mountArguments(mounts: readonly Mount[]): string[] {
  const made = systemArguments();
  const sealed: string[] = [];
  for (const [index, mount] of mounts.entries()) {
    const earlier = mounts.slice(0, index);
    if ("hide" in mount) {
      if (!isShown(mount.hide, earlier)) continue;
      made.push("--tmpfs", pastLinks(mount.hide));
      sealed.push("--remount-ro", pastLinks(mount.hide));
    } else if (mount.at || !isShown(mount.show, earlier)) {
      const at = pastLinks(mount.at ?? mount.show);
      // Left to itself, bubblewrap makes the folders above a mount for their owner alone.
      made.push("--dir", path.dirname(at), "--ro-bind", mount.show, at);
    }
  }
  return [...made, ...sealed];
}
