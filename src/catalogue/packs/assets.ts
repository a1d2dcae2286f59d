// The only files of a pack that a browser may have. Its referee and its bots stay on the server.
import path from "node:path";
import { JAR_VIEWER, packUrl, quote } from "@/engine";
import { viewerAsset } from "../codingame/viewer";
import type { Asset } from "../kit";
import { BadPack, type PackFiles } from "./files";

const IMAGE_TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".webp", "image/webp"],
]);

/** An SVG can hold a script, so none of these is served. */
const OTHER_IMAGE = /^images\/.*\.(svg|gif|bmp|tiff?|avif)$/i;

export function imageType(file: string): string | undefined {
  return file.startsWith("images/") ? IMAGE_TYPES.get(path.extname(file).toLowerCase()) : undefined;
}

export function checkImages({ paths }: PackFiles): void {
  const other = paths.find((file) => OTHER_IMAGE.test(file));
  if (other) throw new BadPack(`${quote(other)} can't be shown. Save it as PNG, JPEG or WebP.`);
}

export function coverOf({ paths, hash }: PackFiles): string | undefined {
  const file = paths.find((each) => each.startsWith("images/cover.") && imageType(each));
  return file && packUrl(hash, file);
}

/** `origin` is the site's own, as the browser knows it. */
export async function assetOf(
  files: PackFiles,
  file: string,
  origin: string,
): Promise<Asset | undefined> {
  const { folder } = JAR_VIEWER;
  if (file.startsWith(folder)) return viewerAsset(files, file.slice(folder.length), origin);
  const type = imageType(file);
  if (!type || !files.paths.includes(file)) return undefined;
  return { content: files.read(file), headers: { "content-type": type } };
}
