import { expect, test } from "vitest";
import { languageOf } from "@/runner/languages";
import { parseStub, writeStarter } from "@/stub";
import { converse, program } from "../runner/harness";
import { testScripts } from "./scripts";

testScripts("lua", {
  project: {
    "src/miner.lua": `local words = require("words")\nio.read()\nprint(words .. require "lib.ending")`,
    "lib/ending.lua": `return "nd"`,
    "src/words/init.lua": `return require("parts.start")`,
    "src/parts/start.lua": `return "fou"`,
  },
  draft: "src/old.lua",
  greedy: `local kept = io.read(1 << 36)`,
});

test.for([
  ["a million values", "local function dive() return dive() + 1 end dive()"],
  ["200 nested calls", `local function dive() return (("x"):gsub(".", dive)) end dive()`],
])("Lua's limit of %s is named as the cause of the crash", async ([limit, code]) => {
  expect((await converse(program("lua", code))).fault.detail).toContain(limit);
});

test("a stub's starter can print a boolean", async () => {
  const stub = parseStub(`read isOn:bool\nwrite join("on", isOn)`).value;
  const starter = program("lua", writeStarter(stub, languageOf("lua").dialect));
  expect((await converse(starter, [{ input: "0\n" }])).lines).toEqual(["on false"]);
});
