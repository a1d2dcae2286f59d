import { diffArrays } from "diff";

/** A larger change is a rewrite, and would take long to trace. */
const MOST_CHANGED_LINES = 500;

/** Tells where each line of a text is after some edits. Lines are counted from 1. */
export function traceLines(before: string, after: string): (line: number) => number {
  const options = { maxEditLength: MOST_CHANGED_LINES };
  const changes = diffArrays(before.split("\n"), after.split("\n"), options) ?? [];
  const places: number[] = [];
  let next = 1;
  for (const { added, removed, count } of changes) {
    for (let offset = 0; offset < count && !added; offset++) {
      places.push(removed ? next : next + offset);
    }
    if (!removed) next += count;
  }
  return (line) => places[line - 1] ?? line;
}
