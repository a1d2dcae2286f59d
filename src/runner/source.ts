import { createHash } from "node:crypto";

/** A built-in language's, such as `cpp`, or the name of a settings file that adds one. */
export type LanguageId = string;

export interface SourceProgram {
  kind: "source";
  hash: string;
  language: LanguageId;
}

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
  /** What the player calls a lone file, which is stored under its language's usual name. */
  ownName?: string;
  /** Given by an upload that has worked it out already, as that is slow for a large one. */
  hash?: string;
}

/** Names a source by its content, so that equal sources are stored and built once. */
export function programOf({ language, entry, files }: Source): SourceProgram {
  return { kind: "source", hash: hashOfFiles(files, language, entry), language };
}

/** A hash of the files' paths and contents, whatever their order, and of any other facts. */
export function hashOfFiles(files: readonly SourceFile[], ...facts: string[]): string {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const outline = sorted.map(({ path, content }) => [path, content.length]);
  const hash = createHash("sha256").update(JSON.stringify([...facts, outline]));
  for (const { content } of sorted) hash.update(content);
  return hash.digest("hex");
}
