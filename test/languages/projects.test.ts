import { expect, test } from "vitest";
import { parseBuildLog } from "@/runner/builds/errors";
import { languageOf } from "@/runner/languages";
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

test.for([
  ["numpy", "import numpy\nprint(numpy.dot([1, 2], [3, 4]))"],
  ["scipy", "from scipy import special\nprint(special.comb(11, 1, exact=True))"],
  [
    "pandas",
    "import pandas\nprint(pandas.to_datetime(pandas.Series(['2020-11-01']), utc=True)[0].month)",
  ],
])("a Python bot gets %s exactly where the toolchain says so", async ([library, code]) => {
  const bot = program("python", code);
  const { libraries } = (await build(bot)).build.toolchain;
  const isThere = Boolean(process.env.CI) || libraries.some((name) => name.startsWith(library));
  expect((await converse(bot)).lines).toEqual(isThere ? ["11"] : undefined);
});

const READS_RESOURCE = `package org.example;
  public class App { public static void main(String[] a) throws Exception {
    System.out.println(new String(App.class.getResourceAsStream("/book/word.txt").readAllBytes()));
  } }`;

test.for([
  ["Maven", "src/main/resources", { "pom.xml": "<project/>" }],
  ["Maven", "assets", { "pom.xml": "<resource>\n<directory>assets</directory></resource>" }],
  ["Gradle", "res", { "build.gradle": "sourceSets { main { resources { srcDirs = ['res'] } } }" }],
])("a %s project finds its resources in %s", async ([_tool, folder, manifest], context) => {
  await needLanguage(context, "java");
  const bot = program("java", {
    "src/main/java/org/example/App.java": READS_RESOURCE,
    "src/main/java/module-info.java": "module bot {}",
    "src/test/java/org/example/AppTest.java": "import org.junit.Test;",
    [`${folder}/book/word.txt`]: "found",
    ...manifest,
  });
  expect(await converse(bot)).toMatchObject({ lines: ["found"] });
});

test.for([
  ["typescript", 'import { readline } from "./readline";', "export const readline = () => '';"],
  ["javascript", 'const { readline } = require("./readline");', "exports.readline = () => '';"],
])("a stand-in for readline in %s is refused on its line", async ([language, line, stub]) => {
  const [extension] = languageOf(language).extensions;
  const withReadline = (code) =>
    program(language, {
      [`bot${extension}`]: `\n${line}\nconsole.log(readline());`,
      [`readline${extension}`]: code,
    });
  expect(parseBuildLog(language, (await build(withReadline(stub))).log)).toEqual([
    { line: 2, message: expect.stringContaining("readline() is a global") },
  ]);
  const real = withReadline(stub.replace("''", "globalThis.readline()"));
  expect((await build(real)).ok).toBe(true);
  expect((await converse(real)).lines).toEqual(["go"]);
});
