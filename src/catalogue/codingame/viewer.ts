// Serves a jar's own viewer. That is its author's script, so every file goes out confined.
import path from "node:path";
import { JAR_VIEWER, packUrl } from "@/engine";
import type { Asset } from "../kit";
import type { PackFiles } from "../packs/files";
import { readGameJson } from "../packs/game-json";
import { HOST_SCRIPT, HOST_SCRIPT_FILE, hostPage } from "./host-page";
import { viewFiles } from "./view-files";

const VIEWERS_KEPT = 4;

/** None of these can run a script when it is opened by itself, as a page or an SVG could. */
const TYPES = new Map([
  [".js", "text/javascript; charset=utf-8"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
]);

type Unpacking = ReturnType<typeof viewFiles>;

/** By the pack's hash, the least recently used first. */
const unpacked = new Map<string, Unpacking>();

function viewerOf(files: PackFiles): Unpacking | undefined {
  let viewer = unpacked.get(files.hash);
  if (!viewer) {
    const { referee } = readGameJson(files);
    if (typeof referee === "string") return undefined;
    // A damaged viewer is as good as none.
    viewer = viewFiles(files.read(referee.codingame)).catch(() => undefined);
  }
  unpacked.delete(files.hash);
  unpacked.set(files.hash, viewer);
  for (const hash of [...unpacked.keys()].slice(0, -VIEWERS_KEPT)) unpacked.delete(hash);
  return viewer;
}

function policyFor(address: string): string {
  return [
    // With no origin of its own, it has none of the site's cookies, storage or pages.
    "sandbox allow-scripts",
    "default-src 'none'",
    // PIXI writes the code that feeds its shaders as it runs.
    `script-src ${address} 'unsafe-eval'`,
    `connect-src ${address} data: blob:`,
    `img-src ${address} data: blob:`,
    `font-src ${address}`,
    "style-src 'unsafe-inline'",
    "worker-src 'none'",
    `base-uri ${address}`,
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join("; ");
}

/** `file` is a path under `JAR_VIEWER.folder`. */
export async function viewerAsset(
  files: PackFiles,
  file: string,
  origin: string,
): Promise<Asset | undefined> {
  const viewer = await viewerOf(files);
  if (!viewer) return undefined;
  const base = packUrl(files.hash, JAR_VIEWER.folder);
  const headers = {
    "content-type": TYPES.get(path.extname(file).toLowerCase()) ?? "application/octet-stream",
    "content-security-policy": policyFor(new URL(base, origin).href),
    "x-content-type-options": "nosniff",
    // To a page with no origin, even its own files are another site's.
    "access-control-allow-origin": "*",
  };
  // A pack never changes, but our own two files may with a release.
  const ours = { ...headers, "cache-control": "no-cache" };
  if (file === HOST_SCRIPT_FILE) return { content: Buffer.from(HOST_SCRIPT), headers: ours };
  if (file === JAR_VIEWER.page) {
    const content = Buffer.from(hostPage(base));
    return { content, headers: { ...ours, "content-type": "text/html; charset=utf-8" } };
  }
  const content = viewer.get(file);
  return content && { content, headers };
}
