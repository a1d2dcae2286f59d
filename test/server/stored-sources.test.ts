import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { programOf } from "@/runner/source";
import { openAsOwner } from "@/server/data-folder";
import { shredDiscarded } from "@/server/submissions/shredding";
import { listFiles } from "@/server/submissions/source-files";
import { dropUnusedSources, loadSource, storeSource } from "@/server/submissions/sources";
import { openContest } from "../support/contest";
import { folderWith } from "../support/folder-with";
import { zipOf } from "../support/zips";

const MB = 2 ** 20;

function openStore() {
  const store = openAsOwner(folderWith({}));
  onTestFinished(() => store.close());
  return {
    store,
    count: (table) => store.db.$client.prepare(`select count(*) from ${table}`).pluck().get(),
    discard: (sourceHash) => dropUnusedSources(store, [{ playerId: 1, sourceHash }]),
  };
}

function sourceOf(...sizes) {
  const files = sizes.map((size, index) => ({ path: `${index}.py`, content: randomBytes(size) }));
  return { language: "python", entry: "0.py", files };
}

test("a file comes back whole, whether or not it ends with a piece", () => {
  const { store } = openStore();
  const sizes = [0, 1, MB - 1, MB, MB + 1, 6 * MB];
  const hash = storeSource(store, sourceOf(...sizes));
  expect(listFiles(store, hash).map(({ bytes }) => bytes)).toEqual(sizes);
  expect(programOf(loadSource(store, hash)).hash).toBe(hash);
});

test("a discarded source is gone at once, and shredding leaves no row of it", async () => {
  const { store, count, discard } = openStore();
  const kept = storeSource(store, sourceOf(1));
  for (const size of [4 * MB, 9 * MB]) {
    const hash = storeSource(store, sourceOf(size));
    discard(hash);
    expect(loadSource(store, hash)).toBeUndefined();
  }
  await Promise.all([shredDiscarded(store), shredDiscarded(store)]);
  expect(["sources", "source_files"].map(count)).toEqual([1, 1]);
  expect(programOf(loadSource(store, kept)).hash).toBe(kept);
});

test("a source that is sent again while it is shredded is whole, and stays", async () => {
  const { store, count, discard } = openStore();
  const source = sourceOf(9 * MB);
  const hash = storeSource(store, source);
  const pieces = count("source_files");
  discard(hash);
  const shredding = shredDiscarded(store);
  expect(count("source_files")).toBeGreaterThan(0);
  expect(count("source_files")).toBeLessThan(pieces);
  storeSource(store, source);
  await shredding;
  expect(programOf(loadSource(store, hash)).hash).toBe(hash);
});

test("a view without large files has the entry file, then the smallest that fit", async () => {
  const { core, address, player } = await openContest();
  const ada = player("ada");
  const zip = await zipOf({
    "main.py": `"${"m".repeat(0.4 * MB)}"`,
    "a.txt": "a".repeat(0.5 * MB),
    "b.txt": "b".repeat(0.3 * MB),
    "c.bin": Buffer.from([0]),
  });
  const file = { name: "bot.zip", base64: zip.toString("base64") };
  const { id } = await core.submit(ada, { ...address, file });
  const { files } = await core.submissionSource(ada, id, "large");
  expect(files.map(({ path, text, isTooLarge }) => [path, text?.[1], isTooLarge])).toEqual([
    ["main.py", "m", undefined],
    ["c.bin", undefined, undefined],
    ["b.txt", "b", undefined],
    ["a.txt", undefined, true],
  ]);
});
