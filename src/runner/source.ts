import { createHash } from "node:crypto";
import type { SourceProgram } from "./jobs";
import type { LanguageId } from "./language-ids";

export interface SourceFile {
  /** Relative, with `/` between folders. */
  path: string;
  content: Uint8Array;
}

/** A bot's files, as they are stored and built. */
export interface Source {
  language: LanguageId;
  /** The path of the file where the program starts. */
  entry: string;
  files: SourceFile[];
}

/** Names a source by its content, so that equal sources are stored and built once. */
export function programOf(source: Source): SourceProgram {
  const files = source.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const outline = files.map(({ path, content }) => [path, content.length]);
  const hash = createHash("sha256").update(
    JSON.stringify([source.language, source.entry, outline]),
  );
  for (const { content } of files) hash.update(content);
  return { kind: "source", hash: hash.digest("hex"), language: source.language };
}
