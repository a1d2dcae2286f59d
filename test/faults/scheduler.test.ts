import { expect, test, vi } from "vitest";
import { ORGANISER, openIdleLadder } from "../support/cranked-ladder";

const PATIENCE = { timeout: 60_000 };

async function withOneBuild() {
  const ladder = await openIdleLadder();
  const id = await ladder.submit(ladder.player("ada"), { score: 1 });
  return { ladder, id };
}

test("draining stores the result of a job that has begun, and hands out no more", async () => {
  const { ladder, id } = await withOneBuild();
  const drained = vi.fn();
  void ladder.core.drain().then(drained);
  await ladder.submit(ladder.player("bob"), { score: 2 });
  expect(drained).not.toHaveBeenCalled();
  await ladder.held[0].finish();
  expect(drained).toHaveBeenCalled();
  expect(ladder.report(id).stage).toBe("checking");
  expect(ladder.held).toEqual([]);
});

test("a job that fails while draining is left for the next start", async () => {
  const { ladder, id } = await withOneBuild();
  const drained = ladder.core.drain();
  await ladder.held[0].finish({ status: "failed", message: "The queue was closed." });
  await drained;
  expect(ladder.core.listFailures(ORGANISER)).toEqual([]);
  expect(ladder.report(id).stage).toBe("building");
});

test("a build that finds no room rests, and uses up none of its attempts", async () => {
  const { ladder, id } = await withOneBuild();
  for (let attempt = 0; attempt < 3; attempt++) {
    await ladder.held[0].finish({ status: "failed", message: "ENOSPC: no space left on device" });
    expect(ladder.held).toEqual([]);
    await vi.waitUntil(() => ladder.held.length === 1, PATIENCE);
  }
  await ladder.held[0].finish();
  expect(ladder.report(id).stage).toBe("checking");
});
