import { expect, test } from "vitest";
import { run } from "../support/botladder-command";
import { passDeadline } from "../support/busy-contest";
import { enter, exported, FINAL, playFinal, playMarks } from "../support/contest";
import { folderWith } from "../support/folder-with";
import { uploadPack } from "../support/packs";
import { bossed, openPackContest, scoring } from "./pack-ladder";

const standingsOf = (contest) => exported(contest, "standings").map(({ player }) => player);

test("a final of three and four seats orders its entrants, and plays what it planned", async () => {
  const contest = await openPackContest(bossed([3, 4]));
  await enter(contest, { ada: 6, bob: 9, cy: 8, dee: 7, eve: 10 });
  passDeadline(contest, contest.slug);
  await playFinal(contest);
  expect(standingsOf(contest)).toEqual(["eve", "bob", "cy", "dee", "ada"]);
  const { final } = contest.core.contestResults(null, contest.slug);
  const log = contest.core.finalLog(null, contest.slug);
  const folder = folderWith({ "log.json": JSON.stringify(log) });
  const { standings } = JSON.parse(
    (await run(["standings", "log.json", "--json"], { folder })).stdout,
  );
  expect(standings.map(({ player }) => player)).toEqual(standingsOf(contest));
  expect(new Set(log.games.map(({ matchId }) => matchId)).size).toBe(final.played);
  expect(final.played).toBe(final.planned);
});

test("when a finalist is disabled, a house bot takes the seat and the others still meet", async () => {
  const contest = await openPackContest(bossed([4]));
  const { bob } = await enter(contest, { ada: 6, bob: 9, cy: 8, dee: 7 });
  const { core, teacher, slug } = contest;
  passDeadline(contest, slug);
  core.startFinal(teacher, slug, { ...FINAL, matchesEach: 40 });
  await contest.runAndWait(() => core.contestResults(teacher, slug).final.played > 0);
  core.setDisabled(teacher, bob.id, true);
  await contest.runAndWait(() => core.contestResults(teacher, slug).final.status === "over");
  expect(standingsOf(contest)).toEqual(["cy", "dee", "ada", "bob"]);
});

test("marks are taken against the boss, whoever else is at the table", async () => {
  const contest = await openPackContest(bossed([3]));
  await enter(contest, { ada: 6, bob: 4 });
  passDeadline(contest, contest.slug);
  await playMarks(contest);
  expect(exported(contest, "marks")).toMatchObject([
    { player: "ada", mark: 100 },
    { player: "bob", mark: 0 },
  ]);
});

test("a comparison at three seats finds the better version", async () => {
  const contest = await openPackContest(bossed([3]));
  const { ada } = await enter(contest, { ada: 1 });
  const newId = await contest.submit(ada, { score: 2 });
  await contest.run();
  const { id } = await contest.core.startComparison(ada, { newId, oldId: ada.bot });
  await contest.runAndWait(() => contest.core.comparisonView(ada, id).isOver);
  expect(contest.core.comparisonView(ada, id).result).toMatchObject({
    verdict: "better",
    losses: 0,
  });
});

test("what a game's seats rule out is refused with the reason", async () => {
  const contest = await openPackContest({ game: { seats: [1] } });
  const { core, teacher, slug } = contest;
  await enter(contest, { ada: 1, bob: 2 });
  const cup = { ladder: slug, name: "Cup", format: "swiss", bestOf: 2, entrants: 2 };
  expect(() => core.createTournament(teacher, cup)).toThrow("needs matches of two seats");
  passDeadline(contest, slug);
  await contest.tick();
  expect(() => core.startFinal(teacher, slug, FINAL)).toThrow("A puzzle needs no final");
  expect(() => core.startMarks(teacher, slug, 2)).toThrow("this contest has none");
  expect(standingsOf(contest)).toEqual(["bob", "ada"]);
});

test("equal scores in a puzzle share a place in the standings", async () => {
  const contest = await openPackContest({ game: { seats: [1] } });
  await enter(contest, { ada: 7, bob: 2, cy: 7 });
  expect(exported(contest, "standings").map(({ rank }) => rank)).toEqual([1, 1, 3]);
});

test("a running contest keeps its version and its boss when the pack is updated", async () => {
  const contest = await openPackContest(bossed([2]));
  const next = bossed([2]);
  next.files["bots/boss.py"] = scoring(9);
  await uploadPack(contest.core, contest.teacher, next);
  contest.core.moveLadder(contest.teacher, "digits", 2);
  const id = await contest.submit(contest.player("ada"), { score: 6 });
  const versions = new Set();
  await contest.run(() => void versions.add(contest.held[0].job.rulesVersion));
  expect([...versions]).toEqual([undefined, 1]);
  expect(contest.report(id).league).toBe("bronze");
});
