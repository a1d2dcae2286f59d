import { expect, test } from "vitest";
import { openIdleLadder } from "../support/cranked-ladder";

async function ladderWithRankedBot() {
  const ladder = await openIdleLadder();
  const ada = ladder.player("ada");
  const old = await ladder.submit(ada, { score: 1 });
  await ladder.run();
  const adasRows = () => ladder.board("wood-2").entries.filter((row) => row.player === "ada");
  return { ladder, ada, old, adasRows };
}

test("a bot that does not build is rejected, and the old one plays on", async () => {
  const { ladder, ada, old, adasRows } = await ladderWithRankedBot();
  const broken = await ladder.submit(ada, { breaks: "bot.py:3: bad syntax" });
  await ladder.run();
  expect(ladder.report(broken, ada)).toMatchObject({
    status: "rejected",
    buildLog: "bot.py:3: bad syntax",
  });
  expect(ladder.report(old).status).toBe("ranked");
  expect(adasRows()).toMatchObject([{ submissionId: old }]);
});

test("a bot that faults in three check matches is rejected, and no rating moves", async () => {
  const { ladder, ada } = await ladderWithRankedBot();
  const before = ladder.board("wood-2");
  const faulty = await ladder.submit(ada, { faultsIn: ["wood-2"] });
  await ladder.run();
  const { status, checks, message } = ladder.report(faulty);
  expect(status).toBe("rejected");
  expect(checks.map(({ fault }) => fault.kind)).toEqual(["crash", "crash", "crash"]);
  expect(message).toMatch(/turn 1: It exited\./);
  expect(ladder.board("wood-2")).toEqual(before);
});

test("one clean check after two faults is enough", async () => {
  const { ladder, ada, old } = await ladderWithRankedBot();
  const id = await ladder.submit(ada, { faultsIn: ["wood-2"] });
  await ladder.run(() => ladder.report(id).checks.length === 2);
  for (const bot of ladder.held[0].bots) delete bot.faultsIn;
  await ladder.held[0].finish();
  expect(ladder.report(id).stage).toBe("gate");
  expect(ladder.report(old).status).toBe("replaced");
});

test.each([
  ["the earlier one", (held) => held[0]],
  ["the later one", (held) => held.at(-1)],
])("the latest good submission wins when %s finishes first", async (_which, pick) => {
  const { ladder, ada, adasRows } = await ladderWithRankedBot();
  const earlier = await ladder.submit(ada, { score: 2 });
  const later = await ladder.submit(ada, { score: 3 });
  while (ladder.held.length > 0) await pick(ladder.held).finish();
  expect(ladder.report(earlier).status).toBe("replaced");
  expect(ladder.report(later).status).toBe("ranked");
  expect(adasRows()).toMatchObject([{ submissionId: later }]);
});

test("an earlier submission still becomes active if the later one is rejected", async () => {
  const { ladder, ada, adasRows } = await ladderWithRankedBot();
  const earlier = await ladder.submit(ada, { score: 2 });
  await ladder.submit(ada, { breaks: "no" });
  while (ladder.held.length > 0) await ladder.held.at(-1).finish();
  expect(adasRows()).toMatchObject([{ submissionId: earlier }]);
});

test("a replaced bot's unplayed matches are cancelled, and a late result is kept but not rated", async () => {
  const ladder = await openIdleLadder();
  const ada = ladder.player("ada");
  const old = await ladder.submit(ada, { score: 1 });
  await ladder.run(() => ladder.report(old).place?.matches === 2);
  const next = await ladder.submit(ada, { score: 2 });
  const late = ladder.held[0];
  while (ladder.report(next).stage !== "gate") await ladder.held[1].finish();
  const rated = ladder.report(old).place.matches;
  await late.finish();
  await ladder.run();

  expect(ladder.report(old).place.matches).toBe(rated);
  const { matches } = ladder.core.listMatches(null, { submissionId: old, limit: 100 });
  const duels = matches.filter(({ kind }) => kind === "duel");
  expect(duels.length).toBeLessThan(10);
  expect(duels.filter(({ isRated }) => isRated)).toHaveLength(rated);
  expect(duels.some(({ isRated }) => !isRated)).toBe(true);
});

test("a bot whose opponent leaves still gets all sixty of its ranking matches", async () => {
  const { ladder, ada } = await ladderWithRankedBot();
  const bob = await ladder.submit(ladder.player("bob"), { score: 2 });
  const meetsOldBot = ({ bots }) => bots.some(({ score }) => score === 1);
  await ladder.run(() => ladder.held.some(meetsOldBot));
  const late = ladder.held.find(meetsOldBot);
  const next = await ladder.submit(ada, { score: 3 });
  while (ladder.report(next).stage !== "gate") await ladder.held.find((it) => it !== late).finish();
  await ladder.run();
  expect(ladder.report(bob)).toMatchObject({
    status: "ranked",
    ranking: { played: 60, total: 60 },
  });
});
