import { buffer } from "node:stream/consumers";
import yazl from "yazl";

const LINK_MODE = 0o120777;

/** A zip of the given files, by path. A file's content is text, bytes, or `{ linkTo }`. */
export function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    const mode = content.linkTo ? { mode: LINK_MODE } : {};
    zip.addBuffer(Buffer.from(content.linkTo ?? content), name, { ...options, ...mode });
  }
  zip.end();
  return buffer(zip.outputStream);
}
