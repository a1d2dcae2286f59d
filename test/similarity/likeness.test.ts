import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { allLanguages } from "@/runner/languages";
import { codeOf } from "@/runner/reading/code-files";
import {
  closestPairs,
  fingerprintsOf,
  givenPhrases,
  likenessOf,
  sharedPassages,
} from "@/similarity";
import { botOf, deadCode, renamed, SAMPLES, starterOf } from "./class";

const { python } = SAMPLES;
const NOTHING = givenPhrases([]);
const code = (text, language = "Python") => [{ path: "bot", language, text }];
const prints = (text, language = "Python") => fingerprintsOf(code(text, language), NOTHING);
const similarity = (a, b, language = "Python") =>
  likenessOf(prints(a, language), prints(b, language)).similarity;

const COMMENTS = {
  haskell: "{- if x then\n y -}",
  lua: "--[[ if x then\n y ]]",
  ocaml: "(* if x then\n y *)",
  pascal: "{ if x then\n y }",
  python: '"""if x:\n y"""',
  ruby: "# if x then y",
};

describe("similarity", () => {
  test.each(allLanguages())("sees through new names and comments in $name", (language) => {
    const text = starterOf(language.extensions[0].slice(1));
    const comment = COMMENTS[language.id] ?? "/* if (x) {\n y */";
    const copy = renamed(text).replaceAll("\n\n", `\n${comment}\n`);
    expect(prints(copy, language.name)).toEqual(prints(text, language.name));
    expect(similarity(text, copy, language.name)).toBe(1);
  });

  test("a few lines that anyone might write are never a full match", () => {
    const tiny =
      "while True:\n    a, b = map(int, input().split())\n    print(max(a, b) + 1, a - b)\n";
    expect(similarity(tiny, tiny)).toBeLessThan(0.25);
    expect(similarity("", "")).toBe(0);
  });

  test("a bot on one very long line is read to its end", () => {
    const text = deadCode(SAMPLES.cpp, 1, 100).join("\n");
    expect(prints(text.replaceAll("\n", " "), "C++")).toEqual(prints(text, "C++"));
  });

  test("code after comments that are nested too deep for its lexer still counts", () => {
    const text = deadCode(SAMPLES.javascript, 1, 5).join("\n");
    const trap = `${"/*".repeat(50_000)}\n`;
    expect(similarity(text, `${trap}*/\n${text}`, "Kotlin")).toBeGreaterThan(0.5);
  });

  test("a huge file does not crowd out the code beside it", () => {
    const files = [
      { path: "a.py", content: Buffer.alloc(3 << 20, "1,") },
      { path: "main.py", content: Buffer.from("print(1)") },
    ];
    const { files: read, isCut } = codeOf({ language: "python", entry: "main.py", files });
    expect(read.map(({ text }) => text.length)).toEqual([8, (2 << 20) - 8]);
    expect(isCut).toBe(true);
  });
});

test("the index finds the pairs that comparing every two versions would", () => {
  const parts = range(40).map((seed) => deadCode(python, seed, 1)[0]);
  const authors = range(8).map((author) =>
    range(4).map((version) => {
      const start = 4 * author + version * (author % 3);
      return prints(parts.slice(start, start + 3 + version).join("\n"));
    }),
  );
  const expected = authors.flatMap((these, a) =>
    authors.slice(a + 1).map((those) => {
      const all = these.flatMap((one) => those.map((other) => likenessOf(one, other).similarity));
      return Math.max(...all);
    }),
  );
  expect(closestPairs(authors, () => true, 5).map((pair) => pair.similarity)).toEqual(
    expected.sort((a, b) => b - a).slice(0, 5),
  );
});

test("passages name the lines that match, and not the starter's", () => {
  const [moved] = python.ada.functions.trim().split("\n\n");
  const original = botOf(python, "ada");
  const copy = `${botOf(python, "bob")}\n\n${renamed(moved)}\n`;
  const passages = sharedPassages(code(original), code(copy), givenPhrases(code(starterOf("py"))));
  const linesOf = (text, { firstLine, lastLine }) =>
    text
      .split("\n")
      .slice(firstLine - 1, lastLine)
      .join("\n");

  expect(passages).toHaveLength(1);
  const [{ a, b }] = passages;
  expect(linesOf(original, a)).toBe(moved);
  expect(linesOf(copy, b)).toBe(renamed(moved));
  expect(b.before + b.match + b.after).toBe(renamed(moved));
});
