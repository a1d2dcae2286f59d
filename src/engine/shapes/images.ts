import { packUrl } from "../record";
import type { Picture } from "./shapes";

const MOST_IMAGES = 500;

/** A browser reads `..` as a way out of the folder, and no address can hold half a character. */
const NOT_A_FILE = /(^|\/)\.{0,2}(\/|$)|\p{Cs}/u;

/** The address of each `src` in these pictures that may be a file of the pack's images. */
export function imageUrlsOf(hash: string, pictures: readonly Picture[]): Map<string, string> {
  const urls = new Map<string, string>();
  const shapes = pictures.flatMap(({ background = [], shapes }) => [...background, ...shapes]);
  for (const shape of shapes) {
    if (shape.kind !== "image" || urls.has(shape.src) || urls.size === MOST_IMAGES) continue;
    const file = shape.src.normalize().replace(/^images\//, "");
    if (!NOT_A_FILE.test(file)) urls.set(shape.src, packUrl(hash, `images/${file}`));
  }
  return urls;
}
