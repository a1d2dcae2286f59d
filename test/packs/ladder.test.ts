import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { openToRead } from "@/server/database/database";
import { checkRatings } from "@/server/operating/check-ratings";
import { enter, NO_PASSWORD } from "../support/contest";
import { bossed, namesIn, openPackLadder, scoring } from "./pack-ladder";

const playersOn = ({ entries }) => entries.map(({ player }) => player);

function expectRatingsToFollowFromLog({ sqlite }) {
  const db = openToRead(sqlite.name);
  const differences = [];
  checkRatings({ db }, (difference) => differences.push(difference));
  db.$client.close();
  expect(differences).toEqual([]);
}

describe("a duel", () => {
  test("has two seats where the pack allows it, and leads past leagues that the pack skips", async () => {
    const ladder = await openPackLadder(bossed([2, 3, 4]));
    const { ada } = await enter(ladder, { ada: 6 });
    expect(ladder.report(ada.bot)).toMatchObject({
      status: "ranked",
      league: "bronze",
      gates: [{ league: "wood-3", verdict: "passed", wins: 10, losses: 0 }],
    });
    expect(ladder.matchesOf(ada.bot, "duel").map(({ seats }) => seats.length)).toEqual(
      Array(10).fill(2),
    );
  });

  test("of four counts only the order of the bot and the boss, who trade seats on each seed", async () => {
    const ladder = await openPackLadder(bossed([4]));
    const before = ladder.board("wood-3").entries;
    const { ada } = await enter(ladder, { ada: 6 });
    const duels = ladder.matchesOf(ada.bot, "duel");
    expect(ladder.report(ada.bot).gates).toMatchObject([{ verdict: "passed", wins: 10 }]);
    expect(duels.slice(0, 2).map(namesIn)).toEqual([
      ["ada", "boss", "local", "boss"],
      ["boss", "ada", "local", "boss"],
    ]);
    expect(duels[0].outcome.ranks).toEqual([2, 3, 1, 3]);
    expect(duels[0].seed).toBe(duels[1].seed);
    expect(new Set(duels.map((match) => namesIn(match).indexOf("ada"))).size).toBe(4);
    expect(ladder.board("wood-3").entries).toEqual(before);
  });

  test("that is lost tells the closest loss as the bot's score and the boss's", async () => {
    const ladder = await openPackLadder(bossed([3]));
    const { ada } = await enter(ladder, { ada: 4 });
    expect(ladder.report(ada.bot).gates).toMatchObject([
      { verdict: "failed", advice: { closestLoss: { scores: [4, 5] } } },
    ]);
  });
});

describe("ranking", () => {
  test("varies the seat count, sits a bot everywhere, and orders the bots by strength", async () => {
    const ladder = await openPackLadder({ game: { seats: [2, 3, 4] } });
    const { eve } = await enter(ladder, { ada: 1, bob: 5, cy: 3, dee: 4, eve: 2 });
    const matches = ladder.matchesOf(eve.bot, "ranking");
    const places = matches.map((match) => [match.seats.length, namesIn(match).indexOf("eve")]);
    expect(new Set(places.map(String)).size).toBe(2 + 3 + 4);
    expect(playersOn(ladder.board("bronze"))).toEqual(["bob", "dee", "cy", "eve", "ada"]);
    expectRatingsToFollowFromLog(ladder);
  });

  test("a bot with nobody to meet is ranked and provisional, until someone comes", async () => {
    const ladder = await openPackLadder({ game: { seats: [3] } });
    const { ada } = await enter(ladder, { ada: 1 });
    expect(ladder.report(ada.bot)).toMatchObject({
      status: "ranked",
      place: { matches: 0, isProvisional: true },
    });
    await enter(ladder, { bob: 2 });
    expect(ladder.report(ada.bot).place).toMatchObject({ rank: 2, matches: 60, losses: 60 });
    expectRatingsToFollowFromLog(ladder);
  });

  test("at eight seats, the last boss plays on in the top league and fills the table", async () => {
    const ladder = await openPackLadder(bossed([8]));
    const { ada } = await enter(ladder, { ada: 6 });
    const [match] = ladder.matchesOf(ada.bot, "ranking");
    expect(namesIn(match).sort()).toEqual(["ada", ...Array(7).fill("boss")]);
    expect(match.seats.filter(({ isFiller }) => isFiller)).toHaveLength(6);
    expect(ladder.core.breakdown(null, ada.bot).byOpponent).toMatchObject([
      { player: { name: "boss" }, wins: 70, losses: 0 },
    ]);
  });

  test("a match is cancelled when a bot in any seat is replaced", async () => {
    const ladder = await openPackLadder({ game: { seats: [4] } });
    const others = await enter(ladder, { ada: 1, bob: 2, cy: 3 });
    const id = await ladder.submit(ladder.player("dee"), { score: 4 });
    await ladder.runUntil(id, "ranking");
    await ladder.submit(others.cy, { score: 9 });
    await ladder.run();
    expect(playersOn(ladder.board("bronze"))).toEqual(["cy", "dee", "bob", "ada"]);
    expectRatingsToFollowFromLog(ladder);
  });
});

test("a bot that faults against copies of itself, in any seat, is turned away", async () => {
  const ladder = await openPackLadder({ game: { seats: [3] } });
  const id = await ladder.submit(ladder.player("ada"), { faultsOn: [2] });
  await ladder.run();
  expect(ladder.report(id).status).toBe("rejected");
});

test("stderr is its owner's in every seat, and is erased with their account", async () => {
  const ladder = await openPackLadder({ game: { seats: [4] } });
  const people = ["ada", "bob", "cy", "dee"].map((name) => ladder.player(name));
  const bots = [];
  for (const person of people) bots.push(await ladder.submit(person, { says: person.name }));
  await ladder.run();
  const matches = ladder.matchesOf(bots[0], "ranking");
  const heardBy = (user) => {
    const logs = matches.flatMap(({ id }) => ladder.core.readReplay(user, id).players);
    return [...new Set(logs.flatMap(({ stderr = [] }) => stderr.map(({ text }) => text)))].sort();
  };
  expect(new Set(matches.map((match) => namesIn(match).indexOf("ada"))).size).toBe(4);
  expect(heardBy(people[0])).toEqual(["ada"]);
  await ladder.core.deleteAccount(people[0], NO_PASSWORD);
  expect(heardBy(ladder.teacher)).toEqual(["bob", "cy", "dee"]);
});

describe("a test match", () => {
  async function namesInTest(ladder, player, request) {
    const draft = { game: "digits", language: "python", source: scoring(1), opponent: "boss" };
    const { id } = await ladder.core.startTest(player, { ...draft, seat: 0, ...request });
    await ladder.run();
    return ladder.core.testReplay(player, id).players.map(({ name }) => name);
  }

  test("seats the draft where asked, with chosen bots and then the house's", async () => {
    const ladder = await openPackLadder(bossed([2, 4]));
    const { bob } = await enter(ladder, { bob: 1 });
    const ada = ladder.player("ada");
    expect(await namesInTest(ladder, ada, {})).toEqual(["ada (draft)", "boss"]);
    expect(await namesInTest(ladder, ada, { seat: 3, others: [bob.bot] })).toEqual([
      "boss",
      "bob",
      "local",
      "ada (draft)",
    ]);
    await expect(namesInTest(ladder, ada, { seats: 3 })).rejects.toThrow(
      "takes 2 or 4 bots, not 3",
    );
  });

  test("of a game with no bots is against copies of the draft", async () => {
    const ladder = await openPackLadder({ game: { seats: [3] } });
    expect(await namesInTest(ladder, ladder.player("ada"), {})).toEqual(
      range(3).map(() => "ada (draft)"),
    );
  });
});

describe("a puzzle", () => {
  const PUZZLE = { game: { seats: [1] } };

  test("scores every bot on the same seeds, and ranks by the mean", async () => {
    const ladder = await openPackLadder(PUZZLE);
    const { ada, bob } = await enter(ladder, { ada: 3, bob: 8 });
    const seedsOf = ({ bot }) => ladder.matchesOf(bot, "ranking").map(({ seed }) => seed);
    expect(new Set(seedsOf(ada)).size).toBe(60);
    expect(seedsOf(bob)).toEqual(seedsOf(ada));
    expect(ladder.board("bronze")).toMatchObject({
      isPuzzle: true,
      entries: [
        { player: "bob", rating: 8, isProvisional: false },
        { player: "ada", rating: 3 },
      ],
    });
    expectRatingsToFollowFromLog(ladder);
  });

  test("keeps those seeds from its players", async () => {
    const ladder = await openPackLadder(PUZZLE);
    const { ada } = await enter(ladder, { ada: 3 });
    const [hidden] = ladder.matchesOf(ada.bot, "ranking");
    const { matches } = ladder.core.listMatches(ada, { submissionId: ada.bot, limit: 100 });
    expect(matches.map(({ kind }) => kind)).toEqual(["check"]);
    expect(() => ladder.core.readReplay(ada, hidden.id)).toThrow("There is no played match");
  });

  test("a bot whose player is disabled half-way still plays each seed once", async () => {
    const ladder = await openPackLadder(PUZZLE);
    const ada = ladder.player("ada");
    const id = await ladder.submit(ada, { score: 3 });
    await ladder.run(() => ladder.matchesOf(id, "ranking").length === 5);
    ladder.core.setDisabled(ladder.teacher, ada.id, true);
    await ladder.run();
    ladder.core.setDisabled(ladder.teacher, ada.id, false);
    await ladder.run();
    expect(new Set(ladder.matchesOf(id, "ranking").map(({ seed }) => seed)).size).toBe(60);
    expect(ladder.report(id).place).toMatchObject({ matches: 60, rating: 3 });
  });
});
