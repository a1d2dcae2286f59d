import path from "node:path";
import type { Source } from "../source";

export const TEST_FILE = /(?:^|\/)tests?\/|_test\.go$/i;

/** A file's path as an argument that no tool takes for an option. */
export function asArgument(file: string): string {
  return /^[-@+]/.test(file) ? `./${file}` : file;
}

export function textOf(content: Uint8Array): string {
  return new TextDecoder().decode(content);
}

/** The texts of the files whose paths match, by path. */
export function textsOf({ files }: Pick<Source, "files">, paths: RegExp): Map<string, string> {
  const matching = files.filter((file) => paths.test(file.path));
  return new Map(matching.map((file) => [file.path, textOf(file.content)]));
}

export function entryText({ entry, files }: Source): string {
  return textOf(files.find((file) => file.path === entry)?.content ?? new Uint8Array());
}

/** The line of a text that an index lies on, counted from 1. */
export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

/** An `adapt` for a compiler that refuses an entry unless its name matches. */
export function renamingEntry(accepted: RegExp, name: string): (source: Source) => Source {
  return (source) => {
    const { dir, base } = path.parse(source.entry);
    if (accepted.test(base)) return source;
    const entry = path.join(dir, name);
    const files = source.files.map((file) =>
      file.path === source.entry ? { ...file, path: entry } : file,
    );
    return { ...source, entry, files };
  };
}

/** The folders that hold these files, and those above them. The first file's own comes first. */
export function foldersAround(files: string[]): string[] {
  const upFrom = (file: string): string[] => {
    const folder = path.dirname(file);
    return folder === "." ? [folder] : [folder, ...upFrom(folder)];
  };
  return [...new Set(files.flatMap(upFrom))];
}

/** The entry, then the files whose paths match, nearest the entry first. Tests are left out. */
export function nearestFirst({ entry, files }: Source, paths: RegExp): string[] {
  const distance = (file: string): number =>
    path.relative(path.dirname(entry), file).split("/").length;
  const others = files
    .map((file) => file.path)
    .filter((file) => file !== entry && paths.test(file) && !TEST_FILE.test(file));
  return [entry, ...others.sort((a, b) => distance(a) - distance(b))];
}
