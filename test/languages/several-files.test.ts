import { expect, test } from "vitest";
import { build, converse, needLanguage, program } from "../runner/harness";

test.for([
  [
    "a Python bot imports its modules and reads its data",
    "python",
    {
      "bot.py": "from lib.words import word\nprint(word())",
      "lib/words.py": "def word(): return open('data/word.txt').read()",
      "data/word.txt": "found",
    },
  ],
  [
    "a JavaScript bot may use import and Node's own readline",
    "javascript",
    {
      "bot.js": `import readline from "node:readline"; import { word } from "./words.js";
      readline.createInterface({ input: process.stdin }).on("line", () => process.stdout.write(word + "\\n"));`,
      "words.js": `export const word = "found";`,
    },
  ],
  [
    "a TypeScript bot imports its modules",
    "typescript",
    {
      "src/bot.ts": `import { Word } from "./words"; console.log(Word[0]);`,
      "src/words.ts": "export enum Word { found }",
    },
  ],
  [
    "C++ files are linked, unless they are included or are programs",
    "cpp",
    {
      "main.cpp": `#include "part.cpp"\nconst char* word();\nint main() { say(word()); }`,
      "part.cpp": "#include <cstdio>\nvoid say(const char* s) { puts(s); }",
      "word.cpp": `const char* word() { return "found"; }`,
      "old.cpp": "int main() {}",
    },
  ],
  [
    "a Go module's packages are found",
    "go",
    {
      "main.go": `package main\nimport ("fmt"; "bot/words")\nfunc main() { fmt.Println(words.Word + rest) }`,
      "rest.go": `package main\nconst rest = "nd"`,
      "words/words.go": `package words\nconst Word = "fou"`,
      "go.mod": "module bot\ngo 1.18\n",
    },
  ],
  [
    "Java starts in Player, whatever other classes have a main",
    "java",
    {
      "Bot.java": `class Trial { public static void main(String[] a) {} }
      class Player { public static void main(String[] a) { System.out.println(util.Words.WORD); } }`,
      "util/Words.java": `package util; public class Words { public static String WORD = "found"; }`,
    },
  ],
  [
    "a C# project keeps its implicit usings",
    "csharp",
    {
      "Program.cs": "Console.WriteLine(Words.All.First());",
      "Words.cs": `static class Words { public static List<string> All = new() { "found" }; }`,
      "bot.csproj": "<Project><ImplicitUsings>enable</ImplicitUsings></Project>",
    },
  ],
  [
    "a Rust bot's modules are found",
    "rust",
    {
      "src/main.rs": `mod words; fn main() { println!("{}", words::WORD); }`,
      "src/words.rs": `pub const WORD: &str = "found";`,
    },
  ],
])("%s", async ([_rule, language, files], context) => {
  await needLanguage(context, language);
  expect(await converse(program(language, files))).toMatchObject({ lines: ["found"] });
});

test("a syntax error in a JavaScript module stops the build", async () => {
  const { log } = await build(program("javascript", `import fs from "node:fs";\n) oops (`));
  expect(log).toContain("bot.js:2");
});

test("a TypeScript crash points at the player's own line", async () => {
  const { stderr } = await converse(program("typescript", "type A = 1;\n\nthrow new Error('x');"));
  expect(stderr[0].text).toContain("bot.ts:3");
});
