import { describe, expect, test } from "vitest";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import { build, converse, needLanguage, program } from "./harness";

/** Each answers a line with itself and an "é", and never flushes. MISTAKE is on its second line. */
const ECHOES = {
  c: `#include <math.h>
    /*MISTAKE*/
    #include <stdio.h>
    int main() { char s[99]; while (scanf("%s", s) == 1) printf("%s%s\\n", s, cbrt(*s) ? "é" : ""); }`,
  cpp: `#pragma GCC optimize("O3")
    /*MISTAKE*/
    #include <cstdio>
    #include <string_view>
    int main() { char s[99]; while (scanf("%s", s) == 1) if (std::string_view(s).starts_with("g")) printf("%sé\\n", s); }`,
  csharp: `using System;
    /*MISTAKE*/
    record Line(string Text);
    class Any { static void Main() { while (true) Console.WriteLine($"{new Line(Console.ReadLine()).Text}é"); } }`,
  go: `package main
    /*MISTAKE*/
    import "fmt"
    func main() { for { var s string; fmt.Scan(&s); fmt.Println(s + "é") } }`,
  java: `package org.example.bots;
    /*MISTAKE*/
    class Helper { static String mark(String s) { return s + "é"; } }
    public class Miner { public static void main(String[] args) {
      var in = new java.util.Scanner(System.in);
      while (true) System.out.println(Helper.mark(in.nextLine()));
    } }`,
  javascript: `printErr("ready");
    /*MISTAKE*/
    while (true) { undeclared = readline(); print(undeclared + "é"); }`,
  python: `import sys
/*MISTAKE*/
while True: print(sys.stdin.readline().strip() + "é")`,
  rust: `use std::io::*;
    /*MISTAKE*/
    fn main() { for line in stdin().lock().lines() { println!("{}é", line.unwrap()); } }`,
  typescript: `const wrongType: number = "é";
    /*MISTAKE*/
    while (true) { undeclared = readline(); console.log(undeclared + wrongType); }`,
};

const ODD_NAME = "-my bøt's, v2.TXT";

function echo(language, mistake = "") {
  const text = ECHOES[language].replace("/*MISTAKE*/", mistake).replaceAll("\n", "\r\n");
  return program(language, { [ODD_NAME]: text });
}

describe.for(LANGUAGE_IDS)("%s", (language) => {
  test("a bot in a file of any name answers without flushing, within 64 MB", async (context) => {
    await needLanguage(context, language);
    const { replies } = await converse(echo(language), [{}, { input: "gone\n" }], { memoryMb: 64 });
    expect(replies).toMatchObject([{ lines: ["goé"] }, { lines: ["goneé"] }]);
  });

  test("it also builds and runs without a sandbox", async (context) => {
    await needLanguage(context, language);
    const { lines } = await converse(echo(language, " "), [{}], { sandbox: false });
    expect(lines).toEqual(["goé"]);
  });

  test("a build error names the player's own file and line", async (context) => {
    await needLanguage(context, language);
    const { log } = await build(echo(language, ") oops ("));
    expect(log).toMatch(/my bøt's, v2\.TXT(:|\(|", line )2\b/);
    expect(log).not.toContain("/bot/");
  });
});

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

test("a Python bot gets NumPy exactly where the version says so", async () => {
  const bot = program("python", "import numpy\nprint(numpy.dot([1.0, 2.0], [3.0, 4.0]))");
  const hasNumpy = (await build(bot)).build.toolchain.version.includes("numpy");
  expect((await converse(bot)).lines).toEqual(hasNumpy ? ["11.0"] : undefined);
});

test("a syntax error in a JavaScript module stops the build", async () => {
  const { log } = await build(program("javascript", `import fs from "node:fs";\n) oops (`));
  expect(log).toContain("bot.js:2");
});

test("a TypeScript crash points at the player's own line", async () => {
  const { stderr } = await converse(program("typescript", "type A = 1;\n\nthrow new Error('x');"));
  expect(stderr[0].text).toContain("bot.ts:3");
});
