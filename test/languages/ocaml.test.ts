import { expect } from "vitest";
import { warningsOf } from "@/runner/builds/cache";
import { languageOf } from "@/runner/languages";
import { parseStub, writeStarter } from "@/stub";
import { build, converse, program } from "../runner/harness";
import { testsOf, uploaded } from "./particular";

const check = testsOf("ocaml");

check("modules are built in the order they need, and those unused are left out", async () => {
  const bot = await uploaded({
    "ai.ml": "let () = print_endline Alpha.word",
    "alpha.ml": 'let () = Random.self_init ()\nlet word : Kinds.text = Zeta.start ^ "nd"',
    "kinds.mli": "type text = string",
    "zeta.ml": 'let start = Str.first_chars "four" 3',
    "zeta.mli": "val start : string",
    "zeta.cmi": "left by another compiler",
    "unfinished.ml": "let x = (",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

check("a dune project's library is known by its name, even if the entry has it too", async () => {
  const bot = await uploaded({
    "dune-project": "(lang dune 3.0)",
    "bin/dune": "(executable (name bot) (libraries bot unix))",
    "bin/bot.ml": "open Bot\nlet () = print_endline (Words.start ^ Bot.Ending.text)",
    "bin/bot.mli": "",
    "lib/dune": "(library\n (public_name my-bot)\n (name bot))",
    "lib/words.ml": 'let start = if Unix.gettimeofday () > 0. then "fou" else Ending.text',
    "lib/ending.ml": 'let text = "nd"',
    "test/test_bot.ml": "let () = Alcotest.run ()",
  });
  expect((await converse(bot)).lines).toEqual(["found"]);
});

check("modules that need each other are named", async () => {
  const files = { "main.ml": "let x = A.x", "a.ml": "let x = B.x", "b.ml": "let x = A.x" };
  const { log } = await build(program("ocaml", files));
  expect(log).toMatch(/The module A needs itself by way of B.*$/);
});

check("errors come first, and of warnings only those that may explain a fault", async () => {
  const code = "let first (Some x) = let unused = 1 in x\n";
  const warnings = warningsOf((await build(program("ocaml", code))).build);
  expect(warnings.match(/^Warning \d+/gm)).toEqual(["Warning 8"]);
  const { log } = await build(program("ocaml", `${code}let y = missing`));
  expect(log).toMatch(/^File "bot.ml", line 2[\s\S]*Error: [\s\S]*Warning 8/);
});

check("a crash shows its line, after debug text that was never flushed", async () => {
  const code = 'let () =\n  Printf.eprintf "thinking\\n";\n  ignore (failwith "oops")';
  const { stderr } = await converse(program("ocaml", code));
  expect(stderr[0].text).toMatch(/thinking[\s\S]*"bot.ml", line 3/);
});

check("asking for more memory than there is counts as a memory fault", async () => {
  const bot = program("ocaml", "let () = print_int (Array.length (Array.make (1 lsl 33) 0))");
  expect((await converse(bot)).fault.kind).toBe("memory");
});

check("40 MB of data fit 64 MB while they are replaced again and again", async () => {
  const code = `let kept = Array.make 600_000 [||]
    let () = for i = 0 to 3_000_000 do kept.(i mod 600_000) <- Array.make 7 i done; print_endline "full"`;
  expect(await converse(program("ocaml", code), [{}], { memoryMb: 64 })).toMatchObject({
    lines: ["full"],
  });
});

check("no text of a stub can open or end a comment", async () => {
  const stub = `read n:int\n\nSTATEMENT\n(*) a {|b {id| c\nan odd " quote\n'"' and " too\n"*)" (`;
  const starter = writeStarter(parseStub(stub).value, languageOf("ocaml").dialect);
  expect(await build(program("ocaml", starter))).toMatchObject({ ok: true });
});
