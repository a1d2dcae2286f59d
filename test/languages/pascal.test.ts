import { expect, test } from "vitest";
import { warningsOf } from "@/runner/builds/cache";
import { languageOf } from "@/runner/languages";
import { parseStub, writeStarter } from "@/stub";
import { build, converse, program } from "../runner/harness";
import { testsOf, uploaded } from "./particular";

const check = testsOf("pascal");

check("a Lazarus project finds its units and includes, in Lazarus's own mode", async () => {
  const bot = await uploaded({
    "digger.lpi": "<CONFIG/>",
    "digger.lpr": "program Digger;\nuses Words;\nbegin WriteLn(Found) end.",
    "backup/digger.lpr": "program Digger;\nbegin end.",
    "units/words.pp": `unit Words;
      interface function Found: string;
      implementation function Found: string; begin Result := {$I word.inc} end;
      end.`,
    "include/word.inc": "'found'",
    "fpc.cfg": "-nonsense",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

check("a program with no heading is told from its units", async () => {
  const bot = await uploaded({
    "my ai (2).pas": "uses Words;\nbegin WriteLn(Found) end.",
    "words.pas": "{ Words }\nunit Words;\ninterface const Found = 'found';\nimplementation end.",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

check("errors come first, and of warnings only those that may explain a fault", async () => {
  const code = (end) =>
    `procedure P; var n, unused: LongInt; a: array of Byte;\nbegin WriteLn(n, Length(a)) end;\nbegin P; ${end} end.`;
  const warnings = warningsOf((await build(program("pascal", code("")))).build);
  expect(warnings).toMatch(/^bot.pas\(2,\d+\) Warning: Local variable "n" .*$/);
  const { log } = await build(program("pascal", code("missing")));
  expect(log).toMatch(/^bot.pas\(3,\d+\) Error: .*\n.* Warning: .*$/);
});

check("a numbered runtime error is explained, and shows its line", async () => {
  const code = "var n: LongInt;\nbegin\n  n := ParamCount;\n  WriteLn(1 div n)\nend.";
  const { fault, stderr } = await converse(program("pascal", code));
  expect(fault.detail).toContain("division by zero");
  expect(stderr[0].text).toContain("line 4 of bot.pas");
});

check("asking for more memory than there is counts as a memory fault", async () => {
  for (const uses of ["", "uses SysUtils;"]) {
    const code = `${uses} var a: array of Byte; begin SetLength(a, Int64(1) shl 36) end.`;
    expect((await converse(program("pascal", code))).fault.kind).toBe("memory");
  }
});

test("a starter declares each name once, whatever its case and its loop", () => {
  const stub = "read myId:int myid:int strToInt:int\nloop 2 read x:int\nloop 2 read x:word(1)";
  const starter = writeStarter(parseStub(stub).value, languageOf("pascal").dialect);
  expect(starter).toContain("var\n  myId, myid2, strToInt2, x, i: Integer;\n  x2: string;\n");
});
