import { expect } from "vitest";
import { warningsOf } from "@/runner/builds/cache";
import { findToolchain } from "@/runner/languages";
import { build, converse, program } from "../runner/harness";
import { testsOf, uploaded } from "./particular";

const check = testsOf("haskell");

check("a cabal project finds its modules, with the extensions of its manifest", async () => {
  const bot = await uploaded({
    "bot.cabal": `library
      default-language: GHC2021
      default-extensions:
        -- Not Nonsense
        LambdaCase,
        NoImplicitPrelude
      build-depends: base, Cabal`,
    "Setup.hs": "import Distribution.Simple\nmain = defaultMain",
    "app/Digger.hs": "import Prelude\nimport Bot.Words\nmain = putStrLn (word 1_000)",
    "src/Bot/Words.hs": `module Bot.Words where\nimport Prelude\nword :: Int -> String\nword = \\case _ -> "found"`,
    "test/Spec.hs": "import Test.Hspec\nmain = hspec",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

check("the entry's module may have any name, whatever its comments say", async () => {
  const code = `{-# LANGUAGE BangPatterns #-}\n{- {- -}\nmodule Old where\n-}\n-- module Older
module My.Bot where\nmain = putStrLn "found"`;
  expect((await converse(program("haskell", code))).lines).toEqual(["found"]);
});

check("a bot with no main is told so on its own line", async () => {
  const { log } = await build(program("haskell", "module Player where\nplay = 1"));
  expect(log).toMatch(/^Main.hs:1:1: error:[\s\S]*main. is not defined/);
});

check("errors come first, and of warnings only those that may explain a fault", async () => {
  const words = "module Words where\nimport Data.List\nfirst (Just x) =\tx";
  const bot = (main) =>
    program("haskell", { "Main.hs": `import Words\n${main}`, "Words.hs": words });
  const warnings = warningsOf((await build(bot("main = return ()"))).build);
  expect(warnings.match(/\[-W[\w-]+/g)).toEqual(["[-Wincomplete-patterns"]);
  expect((await build(bot("main = missing"))).log).toMatch(
    /^Main.hs:2:[\s\S]*Words.hs:3:.*warning/,
  );
});

check("each library that is listed can be used", async () => {
  const modules = {
    containers: "Data.Map",
    time: "Data.Time.Clock",
    vector: "Data.Vector.Unboxed",
    split: "Data.List.Split",
    random: "System.Random",
    "regex-tdfa": "Text.Regex.TDFA",
  };
  const names = (await findToolchain("haskell")).libraries.map((each) => each.split(" ")[0]);
  expect(names).toEqual(expect.arrayContaining(["array", "containers", "time"]));
  const imports = names.flatMap((name) => (modules[name] ? `import ${modules[name]} ()\n` : []));
  const bot = program("haskell", `${imports.join("")}main = putStrLn "found"`);
  expect((await converse(bot)).lines).toEqual(["found"]);
});

const DEMANDING = `import Control.Exception
import Control.Monad
import Data.Array.IO
import Data.Word
import System.Timeout
main = getLine >>= \\word -> case word of
  "search" -> timeout 20000 (evaluate (length (show (product [1 ..] :: Integer)))) >>= print
  "hoard" -> let all = [1 ..] :: [Int] in print (sum all + length all)
  "dive" -> let dive n = if n < 0 then 0 else 1 + dive (n + 1) :: Int in print (dive (0 :: Int))
  "wait" -> getLine >>= putStrLn
  "array" -> do
    bytes <- newArray (1, 500 * 2 ^ 20) 1 :: IO (IOUArray Int Word8)
    evaluate (length (show (product [1 .. 20000] :: Integer)))
    readArray bytes 1 >>= print
  _ -> do
    kept <- newArray (0, 499999) [] :: IO (IOArray Int [Int])
    forM_ [1 .. 3000000] $ \\i -> let j = i + 1 in j \`seq\` writeArray kept (i \`mod\` 500000) [i, j]
    readArray kept 0 >>= print`;

const ask = (word, memoryMb) =>
  converse(program("haskell", DEMANDING), [{ input: `${word}\n` }], { memoryMb });

check("timeout ends a search, though the runtime has no timer", async () => {
  expect((await ask("search")).lines).toEqual(["Nothing"]);
});

check("a heap or a recursion that outgrows the limit is a memory fault", async () => {
  expect((await ask("dive", 64)).fault.kind).toBe("memory");
  expect((await ask("hoard", 64)).fault.kind).toBe("memory");
});

check("a bot that reads too much is told that it was waiting for input", async () => {
  const questions = [{ input: "wait\n", limitMs: 1000 }];
  const { fault } = await converse(program("haskell", DEMANDING), questions);
  expect(fault.detail).toContain("It was waiting for input");
});

check("Template Haskell works", async () => {
  const code = '{-# LANGUAGE TemplateHaskell #-}\nmain = putStrLn $([| "found" |])';
  expect((await converse(program("haskell", code))).lines).toEqual(["found"]);
});

check("one array may take most of the usual limit", async () => {
  expect(await ask("array")).toMatchObject({ lines: ["1"] });
});

check("40 MB of small values fit 64 MB while they are replaced again and again", async () => {
  expect(await ask("churn", 64)).toMatchObject({ lines: ["[3000000,3000001]"] });
});
