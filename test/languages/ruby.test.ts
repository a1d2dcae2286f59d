import { expect, test } from "vitest";
import { converse, needSandbox, program } from "../runner/harness";
import { testScripts } from "./scripts";

const run = (code, options) => converse(program("ruby", code), [{}], options);

testScripts("ruby", {
  project: {
    "src/miner.rb": `require "words"\nrequire "ending"\ngets\nputs START + ENDING`,
    "lib/ending.rb": `ENDING = "nd"`,
    "src/words.rb": `require_relative "parts/start"`,
    "src/parts/start.rb": `START = "fou"`,
  },
  draft: "src/old.rb",
  greedy: `kept = "x" * (1 << 36)`,
});

test("the parts of the standard library that are gems can be required", async () => {
  const { lines } = await run(`%w[set json matrix prime bigdecimal].each { require _1 }
    puts [Matrix[[1, 2], [3, 4]].det, Prime.first(3).last, BigDecimal("7").to_i].to_set.to_a.to_json`);
  expect(lines).toEqual(["[-2,5,7]"]);
});

test("ten threads run at once, and Timeout ends a busy loop", async () => {
  const { lines } = await run(`require "timeout"
    queue = Queue.new
    threads = Array.new(10) { Thread.new { queue.pop } }
    Timeout.timeout(0.01) { loop {} } rescue 10.times { queue << 1 }
    puts threads.sum(&:value)`);
  expect(lines).toEqual(["10"]);
});

test("too many threads are named as the cause of the crash", async (context) => {
  needSandbox(context);
  // As it ends, Ruby 4 would wait for the thread that it could not start.
  const { fault } = await run("50.times { Thread.new { sleep } } rescue (warn $!.message; exit!)");
  expect(fault.detail).toContain("too many threads");
});

test("stderr is the bot's own from its first line", async () => {
  const { stderr } = await run(`warn "one"; STDERR.puts "two"; puts "done"; sleep`);
  expect(stderr).toEqual([{ turn: 1, text: "one\ntwo\n" }]);
});

test("a Fiber's smaller stack is named as the cause of the crash", async () => {
  const { fault } = await run("def dive = dive + 1\nFiber.new { dive }.resume");
  expect(fault.detail).toContain("far less in a Fiber");
});
