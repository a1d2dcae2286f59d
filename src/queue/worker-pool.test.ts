import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { range } from "@/engine";
import { WorkerPool } from "./worker-pool";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** One core, whose jobs end when the test says so. */
function onePool() {
  const running = new Map();
  const pool = new WorkerPool(1, ({ name }) => {
    const ended = new Promise((resolve) => running.set(name, resolve));
    return { ended, worker: { stop: async () => end(name, "failed") } };
  });
  function end(name, status = "built") {
    running.get(name)?.({ status });
    running.delete(name);
  }
  const submit = (name, kind = "build") => pool.submit({ kind, name });
  const after = async (seconds) => {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return [...running.keys()];
  };
  return { pool, submit, end, after };
}

test("a slow build lets the next job begin, and a slow match does not", async () => {
  const { submit, after } = onePool();
  for (const job of [["slow"], ["long", "match"], ["next"]]) submit(...job);
  expect(await after(2)).toEqual(["slow"]);
  expect(await after(60)).toEqual(["slow", "long"]);
});

test("a fifth slow build makes way for others, and starts again when there is room", async () => {
  const { submit, end, after } = onePool();
  const fifth = range(5).map((index) => submit(index))[4];
  submit("match", "match");
  expect(await after(60)).toEqual([0, 1, 2, 3, "match"]);
  end(0);
  expect(await after(0)).toEqual([1, 2, 3, "match", 4]);
  end(4);
  expect(await fifth).toEqual({ status: "built" });
});

test("closing fails the builds that are set aside, and those that wait for room", async () => {
  const { pool, submit, after } = onePool();
  const results = Promise.all(range(6).map((index) => submit(index)));
  await after(25);
  await pool.close();
  expect((await results).map(({ status }) => status)).toEqual(Array(6).fill("failed"));
});
