import { expect } from "vitest";
import { parseBuildLog } from "@/components/editor/build-errors";
import { build, needLanguage, program } from "./harness";

/** For each language, broken bots and what the editor should mark in them, as `[line, message]`. */
const BROKEN_BOTS = {
  c: [
    [
      "int main() {\n  missing = 1;\n  return 0 0;\n}",
      [2, /missing.* undeclared/],
      [3, /expected/],
    ],
    // The linker's error has no line.
    ["void helper();\nint main() { helper(); }"],
  ],
  cpp: [
    [
      "#include <memory>\nint main() {\n  missing = 1;\n  std::make_unique<int>(1, 2);\n}",
      [3, /missing.* was not declared/],
      [4, /new initializer/],
    ],
  ],
  csharp: [["class Player {\n  static void Main() { missing++; }\n}", [2, /^CS0103: .*'missing'/]]],
  go: [
    [
      'package main\nimport "os"\nfunc main() { missing++ }',
      [2, /imported and not used/],
      [3, /undefined: missing/],
    ],
  ],
  java: [
    [
      'class Player { public static void main(String[] args) {\n  missing++;\n  int x = "a";\n} }',
      [2, /cannot find symbol/],
      [3, /incompatible types/],
    ],
  ],
  javascript: [
    ["const a = 1;\nconst b = (2 +;", [2, /^Unexpected ";"$/]],
    ["let a;\n\nlet a;", [3, /already been declared/]],
  ],
  python: [
    ["a = 1\nif a\n    print(a)", [2, /^SyntaxError: /]],
    ["if 1:\n    print(1)\n  print(2)", [3, /^IndentationError: /]],
  ],
  rust: [
    [
      'fn main() {\n  let x: i32 = "a";\n  missing();\n}',
      [2, /mismatched types/],
      [3, /cannot find function `missing`/],
    ],
  ],
  typescript: [["const a: number = 1;\nconst b = (2 +;", [2, /^Unexpected ";"$/]]],
};

export const QUICK_TO_BUILD = ["c", "javascript", "python", "typescript"];

/** Holds the editor's reading of a log to what the installed compiler really writes. */
export async function expectErrorsOnTheirLines(language, context) {
  await needLanguage(context, language);
  for (const [code, ...marks] of BROKEN_BOTS[language]) {
    const { ok, log } = await build(program(language, code));
    expect(ok).toBe(false);
    expect(parseBuildLog(language, log), log).toEqual(
      marks.map(([line, message]) => ({ line, message: expect.stringMatching(message) })),
    );
  }
}
