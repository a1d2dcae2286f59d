import fc from "fast-check";
import { expect, test } from "vitest";
import { FolderNames, folderNameFor, pathNamer } from "./zip-names";

test.each([
  ["ordinary names stay", ["src/main.rs", "src/é.rs"], ["src/main.rs", "src/é.rs"]],
  ["files that differ by case", ["Bot.java", "bot.java"], ["Bot.java", "bot-2.java"]],
  ["folders that differ by case", ["A/x", "a/x", "a/y"], ["A/x", "a-2/x", "a-2/y"]],
  ["a file and a folder", ["lib", "LIB/x.c"], ["lib", "LIB-2/x.c"]],
  ["two forms of one accent", ["\u00e9.c", "e\u0301.c"], ["\u00e9.c", "\u00e9-2.c"]],
  ["letters whose cases are not pairs", ["ß", "SS", "ẞ"], ["ß", "SS-2", "ẞ-3"]],
  ["a number that is taken", ["a-2", "a", "A"], ["a-2", "a", "A-3"]],
  ["devices", ["aux.c", "COM1/nul", "auxiliary.c"], ["_aux.c", "_COM1/_nul", "auxiliary.c"]],
  ["a dot or a space at the end", ["a./b ", "a/b"], ["a_/b_", "a/b"]],
  ["ways out", ["../x", "/x", "..\\x", "C:x"], ["._/x", "_/x", ".._x", "C_x"]],
])("%s", (_rule, paths, names) => {
  expect(paths.map(pathNamer())).toEqual(names);
});

test("any entrants get folders that are plain, short and distinct", () => {
  const awkward = fc.string({
    unit: fc.constantFrom(..."aA./\\ -~1\u0301\u202e한"),
    maxLength: 300,
  });
  fc.assert(
    fc.property(fc.array(awkward.map((name) => name.repeat(20))), (entrants) => {
      const names = new FolderNames();
      const folders = [...entrants, ...entrants].map((name) => names.claim(folderNameFor(name)));
      expect(new Set(folders.map((name) => name.toLowerCase())).size).toBe(folders.length);
      for (const folder of folders) {
        expect(folder).not.toMatch(/[/\\ \u202e]|\.$|^$/);
        expect(Buffer.byteLength(folder.normalize("NFD"))).toBeLessThanOrEqual(255);
      }
    }),
    { numRuns: 20 },
  );
});
