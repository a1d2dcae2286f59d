import { expect, test } from "vitest";
import { run } from "../support/botladder-command";
import { skipHours } from "../support/contest";
import { openIdleLadder } from "../support/cranked-ladder";

const PATIENTLY = { timeout: 120_000 };

async function ladderWithStderrAndTest() {
  const ladder = await openIdleLadder();
  const ada = ladder.player("ada");
  await ladder.submit(ada, { score: 1, says: "thinking" });
  const draft = {
    game: ladder.game.id,
    language: "python",
    source: "{}",
    opponent: "boss",
    seat: 0,
  };
  await ladder.core.startTest(ada, draft);
  await ladder.run();
  const count = (table) => ladder.sqlite.prepare(`select count(*) from ${table}`).pluck().get();
  const retention = (...flags) =>
    run(["admin", "retention", "--data", ladder.dataFolder, ...flags]);
  return { count, retention };
}

test("after 30 days stderr and test matches go, with their drafts, and replays stay", async () => {
  const { count, retention } = await ladderWithStderrAndTest();
  expect((await retention()).stdout).toBe(
    "Stderr is kept for 30 days, and test matches for 30 days.\n",
  );
  const [replays, sources] = [count("replays"), count("sources")];
  expect([count("stderr_logs") > 0, count("tests")]).toEqual([true, 1]);
  skipHours(30 * 24 + 1);
  await expect
    .poll(() => ["stderr_logs", "tests", "test_replays"].map(count), PATIENTLY)
    .toEqual([0, 0, 0]);
  expect([count("replays"), count("sources")]).toEqual([replays, sources - 1]);
});

test.for(["forever", "3"])(
  "a running server takes up new settings, and keeps stderr: %s",
  async (days) => {
    const { count, retention } = await ladderWithStderrAndTest();
    const logs = count("stderr_logs");
    const { stdout } = await retention("--stderr", days, "--tests", "1", "--json");
    expect(JSON.parse(stdout)).toEqual({ stderrDays: Number(days) || null, testDays: 1 });
    skipHours(48);
    await expect.poll(() => count("tests"), PATIENTLY).toBe(0);
    expect(count("stderr_logs")).toBe(logs);
  },
);

test("a setting out of range names its range", async () => {
  expect(await run(["admin", "retention", "--stderr", "0"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 3650, or "forever"'),
  });
});
