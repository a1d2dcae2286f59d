import { expect, test } from "vitest";
import { sourceFromPath } from "@/runner/reading";
import { converse, program } from "../runner/harness";
import { folderWith } from "../support/folder-with";
import { testsOf, uploaded } from "./particular";

const check = testsOf("d");

const PRINTF = "import core.stdc.stdio;";

check("a dub project's modules and views are found, and those unused are left out", async () => {
  const bot = await uploaded({
    "dub.json": '{ "name": "bot" }',
    "source/app.d": `${PRINTF} import ai;\nvoid main() { puts(word()); }`,
    "source/ai/package.d": "module ai;\npublic import ai.words : word;",
    "source/ai/words.d": 'module ai.words;\nconst(char)* word() { return import("word.txt"); }',
    "source/unfinished.d": "int x = (",
    "views/word.txt": "found",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

test.for([
  ["beside its source", "main.d", "main.o: main.c grid.h\n"],
  ["with several targets", "build/bot.d", "build/bot.o build/bot.d: \\\n ai.c\n"],
])("a dependency file of Make's %s is no D", async ([_where, name, text]) => {
  // Its main is not of the usual form, so the files' names would decide.
  const folder = folderWith({ "ai.c": "__attribute__((hot)) int main() {}", [name]: text });
  expect((await sourceFromPath(folder)).value).toMatchObject({ language: "c", entry: "ai.c" });
});

check("asking for more memory than there is counts as a memory fault", async () => {
  const bot = program("d", "__gshared ubyte[] a;\nvoid main() { a = new ubyte[1L << 36]; }");
  expect((await converse(bot)).fault.kind).toBe("memory");
});

check("the collector keeps 40 MB of data within 64 MB, and starts no threads", async () => {
  const code = `${PRINTF} import core.sys.posix.sys.stat;
    void main() {
      auto kept = new long[][500_000];
      foreach (i; 0 .. 3_000_000) kept[i % $] = new long[7];
      stat_t tasks;
      stat("/proc/self/task", &tasks);
      printf("%d thread\\n", cast(int) tasks.st_nlink - 2);
    }`;
  expect(await converse(program("d", code), [{}], { memoryMb: 64 })).toMatchObject({
    lines: ["1 thread"],
  });
});
