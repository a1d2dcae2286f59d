import { at, quote } from "@/engine";
import { megabytes } from "@/runner/reading/limits";
import { decodeText } from "@/runner/reading/text";
import { hashOfFiles, type SourceFile } from "@/runner/source";

const MOST_TEXT_BYTES = 2 ** 18;

/** A mistake in a pack, worded for its author. */
export class BadPack extends Error {}

/** A pack's files, which are read only when they are wanted: a jar is large. */
export interface PackFiles {
  /** Names the pack by its content. */
  hash: string;
  paths: readonly string[];
  read(path: string): Uint8Array;
}

export function packFilesOf(files: readonly SourceFile[]): PackFiles {
  const paths = files.map(({ path }) => path);
  return {
    hash: hashOfFiles(files),
    paths,
    read: (path) => at(files, paths.indexOf(path)).content,
  };
}

/** The files under a folder, with paths from there. */
export function filesUnder({ paths, read }: PackFiles, folder: string): SourceFile[] {
  return paths
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => ({ path: path.slice(folder.length + 1), content: read(path) }));
}

/** Undefined if there is no such file. */
export function textOf({ paths, read }: PackFiles, path: string): string | undefined {
  if (!paths.includes(path)) return undefined;
  const bytes = read(path);
  if (bytes.length > MOST_TEXT_BYTES) {
    throw new BadPack(`${quote(path)} is over the limit of ${megabytes(MOST_TEXT_BYTES)}.`);
  }
  const text = decodeText(bytes);
  if (text === undefined) throw new BadPack(`${quote(path)} is binary, not text.`);
  return text;
}
