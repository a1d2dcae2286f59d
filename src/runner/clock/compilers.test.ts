import { expect, test } from "vitest";
import { CompilerThreads } from "./compilers";

const named = (...names) => names.map((name, id) => ({ id, name }));

test("a thread that takes a compiler's name later gains nothing", () => {
  const compilers = new CompilerThreads(["jit"]);
  compilers.lookAmong(named("main", "jit 1"));
  compilers.lookAmong(named("jit 1", "renamed"));
  expect([0, 1].map((id) => compilers.excuse(id, 10))).toEqual([0, 10]);
});

test("of two threads with the name, neither is believed, even when one has gone", () => {
  const compilers = new CompilerThreads(["jit"]);
  compilers.lookAmong(named("jit", "jit"));
  compilers.lookAmong(named("jit"));
  expect([0, 1].map((id) => compilers.excuse(id, 10))).toEqual([0, 0]);
});

test("a match has 5 seconds of free compiling in all", () => {
  const compilers = new CompilerThreads(["one", "two"]);
  compilers.lookAmong(named("one", "two"));
  expect([0, 1, 0].map((id) => compilers.excuse(id, 3000))).toEqual([3000, 2000, 0]);
});
