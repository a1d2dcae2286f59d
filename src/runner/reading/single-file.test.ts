import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languageIds } from "../languages";
import { MAX_SOURCE_BYTES, sourceFromText, sourceFromUpload } from "./index";

const CODE = "# café\n\nprint(input())\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const upload = (name, content, choice = {}) =>
  sourceFromUpload({ name, bytes: Buffer.from(content), ...choice });
const storedText = ({ value }) => Buffer.from(value.files[0].content).toString();

describe("a file is stored as clean UTF-8, on the same lines", () => {
  test.each([
    ["a byte order mark", `\uFEFF${CODE}`],
    ["CRLF", CODE.replaceAll("\n", "\r\n")],
    ["CR alone", CODE.replaceAll("\n", "\r")],
    ["CRLF that was converted twice", CODE.replaceAll("\n", "\r\r\n")],
    ["UTF-16 LE with a mark", utf16(`\uFEFF${CODE}`)],
    ["UTF-16 BE with a mark", utf16(`\uFEFF${CODE}`).swap16()],
    ["UTF-16 LE with no mark", utf16(CODE)],
    ["UTF-16 BE with no mark", utf16(CODE).swap16()],
    ["Latin-1", Buffer.from(CODE, "latin1")],
  ])("when saved with %s", async (_form, content) => {
    expect(storedText(await upload("bot.py", content))).toBe(CODE);
  });

  test("Windows-1252 keeps its euro sign and curly quotes", async () => {
    const reading = await upload("bot.py", Buffer.from("# \x80 \x93x\x94\n", "latin1"));
    expect(storedText(reading)).toBe("# € “x”\n");
  });

  test.each([
    ["# coding: latin-1\n# \xe9\n", "# coding: utf-8\n# é\n"],
    ["#!python\n# -*- coding: cp1251 -*-\n# \xff\n", "#!python\n# -*- coding: utf-8 -*-\n# я\n"],
    ["# coding=utf-8\n# \xe9\n", "# coding=utf-8\n# é\n"],
    ["\n\n# coding: cp1251\n# \xe9\n", "\n\n# coding: cp1251\n# é\n"],
  ])("a Python coding line is obeyed, and then made true: %j", async (saved, stored) => {
    expect(storedText(await upload("bot.py", Buffer.from(saved, "latin1")))).toBe(stored);
  });

  test("pasted text gives the same source as the file", async () => {
    const pasted = sourceFromText("python", `\uFEFF${CODE.replaceAll("\n", "\r\n")}`);
    expect((await upload("my bot.py", CODE)).value).toEqual({
      ...pasted.value,
      ownName: "my bot.py",
    });
  });
});

describe("the language", () => {
  test.each([
    ["My Bot (2).PY", CODE, "python"],
    ["bot.py.txt", "x = 1", "python"],
    ["bot.v2.Cpp", "int main() {}", "cpp"],
    ["bot.C", "#include <iostream>\nint main() {}", "cpp"],
    ["bot", "#!/usr/bin/env node\nrun()", "javascript"],
  ])("of %s is told by its name, or else its text", async (name, content, language) => {
    expect((await upload(name, content)).value.language).toBe(language);
  });

  const samples = {
    c: '#include <stdio.h>\nint main() { puts("WAIT"); }',
    cpp: "#include <stdio.h>\n#include <bits/stdc++.h>\nint main() {}",
    csharp: "using System;\nclass Player { static void Main() {} }",
    d: 'import std.stdio;\nvoid main() { writeln("WAIT"); }',
    haskell: 'import System.IO\nmain :: IO ()\nmain = putStrLn "WAIT"',
    ocaml: 'let line = input_line stdin in\nprint_endline "WAIT"',
    pascal: "program Answer;\nbegin\n  WriteLn('WAIT');\nend.",
    go: 'package main\nimport "fmt"\nfunc main() { fmt.Println("WAIT") }',
    java: "import java.util.*;\nclass Player { public static void main(String[] a) {} }",
    javascript: "const line = readline();\nconsole.log(line);",
    kotlin: "import java.util.*\nfun main(args : Array<String>) { Scanner(System.`in`) }",
    lua: 'n = tonumber(io.read())\nwhile true do print("WAIT") end',
    php: '<?php\nfscanf(STDIN, "%d", $n);',
    ruby: 'STDOUT.sync = true\nloop { puts "WAIT" }',
    python: "import sys\nwhile True:\n    print(input())",
    rust: 'use std::io;\nfn main() { println!("WAIT"); }',
    typescript: "const line: string = readline();\nconsole.log(line);",
  };
  test.each(languageIds())("%s is recognised in a .txt file", async (language) => {
    expect((await upload("bot.txt", samples[language])).value.language).toBe(language);
  });

  test("that the player chooses beats the name", async () => {
    const reading = await upload("bot.js", CODE, { language: "python" });
    expect(reading.value).toMatchObject({ language: "python", entry: "bot.py" });
  });

  test("of a file in a language that we don't run is not guessed", async () => {
    const reading = await upload("bot.scala", "import java.util._\nobject Player extends App {}");
    expect(reading.message).toMatch(/language of "bot.scala" is not known.*\.py/);
  });
});

describe("a source is refused with the reason", () => {
  test.each([
    ["empty", "", "is empty"],
    ["only white space", "\uFEFF \r\n\t", "is empty"],
    ["a compiled program", "\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "is binary"],
    ["full of control characters", "\x01\x02\x03\x04 abc", "is binary"],
    ["rich text", "{\\rtf1\\ansi print(1)}", "Save it as plain text"],
    ["a byte too long", "#".repeat(MAX_SOURCE_BYTES + 1), "limit of 1 MB"],
    ["too long in bytes only", "é".repeat(MAX_SOURCE_BYTES / 2 + 1), "limit of 1 MB"],
  ])("when it is %s", async (_what, content, reason) => {
    const refusal = { ok: false, message: expect.stringContaining(reason) };
    expect(await upload("bot.py", content)).toEqual(refusal);
    expect(sourceFromText("python", content)).toEqual(refusal);
  });

  test("but not when it is exactly at the limit, or holds a colour code", async () => {
    expect((await upload("bot.py", "#".repeat(MAX_SOURCE_BYTES))).ok).toBe(true);
    expect((await upload("bot.py", 'print("\x1b[0m")')).ok).toBe(true);
  });

  test("and never with an exception, whatever its bytes", async () => {
    const property = fc.asyncProperty(fc.string(), fc.uint8Array(), async (name, bytes) => {
      const reading = await sourceFromUpload({ name, bytes });
      expect(reading.value ?? reading.message).toBeTruthy();
    });
    await fc.assert(property, { seed: 1 });
  });
});
