import { structuredPatch } from "diff";
import type { SourceView } from "@/api/types";

type SourceFile = SourceView["files"][number];

export interface ChangedLine {
  sign: "+" | "-" | " ";
  /** In the old file for a removed line, and otherwise in the new. */
  number: number;
  text: string;
}

export interface FileChange {
  path: string;
  kind: "added" | "removed" | "changed";
  /** Runs of changed lines with a few around them, or why there are none to show. */
  hunks: ChangedLine[][] | "not-text" | "too-many";
}

/** Finding the changes takes time by the square of their number. */
export const MOST_CHANGED_LINES = 2000;

/** Files that are not text are known by their size alone. */
export function changesBetween(older: SourceView, newer: SourceView): FileChange[] {
  // A bot of one file is the same bot under any file name.
  if (older.files.length === 1 && newer.files.length === 1) {
    return changeOf(newer.entry, older.files[0], newer.files[0]);
  }
  const paths = new Set([...older.files, ...newer.files].map(({ path }) => path));
  return [...paths].sort().flatMap((path) => {
    const [before, after] = [older, newer].map(({ files }) => files.find((it) => it.path === path));
    return changeOf(path, before, after);
  });
}

function changeOf(path: string, before?: SourceFile, after?: SourceFile): FileChange[] {
  if (before?.text === after?.text && before?.bytes === after?.bytes) return [];
  const kindIfOld = after ? "changed" : "removed";
  const kind = before ? kindIfOld : "added";
  if (before?.text === null || after?.text === null) return [{ path, kind, hunks: "not-text" }];
  return [{ path, kind, hunks: hunksOf(before?.text ?? "", after?.text ?? "") }];
}

function hunksOf(before: string, after: string): FileChange["hunks"] {
  const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
  const patch = structuredPatch("", "", before, after, "", "", options);
  if (!patch) return "too-many";
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    let [oldNumber, newNumber] = [oldStart - 1, newStart - 1];
    return lines.flatMap((line): ChangedLine[] => {
      const sign = line[0];
      if (sign !== "+" && sign !== "-" && sign !== " ") return [];
      if (sign !== "+") oldNumber++;
      if (sign !== "-") newNumber++;
      return [{ sign, number: sign === "-" ? oldNumber : newNumber, text: line.slice(1) }];
    });
  });
}
