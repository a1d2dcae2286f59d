import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { markContest, openBusyContest, passDeadline, SECRETS } from "../support/busy-contest";
import {
  call,
  objectsIn,
  PROCEDURES,
  privateMatchesIn,
  readEverything,
  secretsIn,
  telltaleIds,
} from "./access-calls";
import { ACCESS_TABLE } from "./access-table";

const OUTSIDERS = ["visitor", "rival"];
// Those who should be refused go first, while the thing that they ask for is still there.
const ROLES = [...OUTSIDERS, "organiser", "owner"];

describe("who may call what", () => {
  test("the table has a row for each procedure, and no other", () => {
    expect(Object.keys(ACCESS_TABLE).sort()).toEqual(Object.keys(PROCEDURES).sort());
  });

  test.each(Object.keys(PROCEDURES))("%s declares its access, and keeps to it", async (path) => {
    const [expected, inputOf] = ACCESS_TABLE[path];
    const { access } = PROCEDURES[path]._def.meta ?? {};
    expect(["visitor", "player", "organiser"]).toContain(access);
    expect(access === "visitor").toBe(expected.visitor === "ok");
    expect(access === "organiser").toBe(expected.owner !== "ok" && expected.organiser === "ok");

    const world = await openBusyContest({ hasTeams: path.startsWith("teams.") });
    const order = access === "organiser" ? [...OUTSIDERS, "owner", "organiser"] : ROLES;
    for (const role of order) {
      const answer = await call(world, role, path, await inputOf(world, role));
      expect(answer.outcome, `${role}: ${JSON.stringify(answer.data)}`).toBe(expected[role]);
      if (OUTSIDERS.includes(role)) expect(secretsIn(world, answer)).toEqual([]);
    }
  });
});

/** Ada starts in Bronze with a new bot, and so meets no bot of the rival's. */
async function playBehindFreeze(world) {
  world.core.setFrozen(world.teacher, world.slug, true);
  await world.submit(world.users.owner, { score: 9 }, { league: "bronze" });
  await world.run();
}

const STATES = { open: () => {}, frozen: playBehindFreeze, marked: markContest };
const HERS = Object.keys(SECRETS);
// An organiser can follow a draft's match, but only its author has its source.
const THE_ORGANISERS = [...HERS.filter((kind) => kind !== "draft"), "joinCode"];

describe("of all that each caller gets from every read", () => {
  test.each([
    ["open", { owner: ["comparison"], organiser: ["comparison"] }],
    ["frozen", { owner: ["comparison", "sealed"], organiser: ["comparison", "sealed"] }],
    ["marked", { owner: ["comparison"], organiser: ["comparison", "marks"] }],
  ])("in a contest that is %s, only their own private things come out", async (state, matches) => {
    const world = await openBusyContest();
    await STATES[state](world);
    const ids = telltaleIds(world);
    const learned = {};
    for (const role of ROLES) {
      const answers = await readEverything(world, role, ids);
      const hasMarks = [...objectsIn(answers)].some((it) => "mark" in it);
      learned[role] = [secretsIn(world, answers), privateMatchesIn(world, answers), hasMarks];
      expect(Object.values(answers).map(({ outcome }) => outcome)).not.toContain(
        "INTERNAL_SERVER_ERROR",
      );
    }
    expect(learned).toEqual({
      visitor: [[], [], false],
      rival: [[], [], false],
      owner: [HERS, matches.owner, false],
      organiser: [THE_ORGANISERS, matches.organiser, state === "marked"],
    });
  });
});

test("a version's name and note change no answer to a visitor or a rival", async () => {
  const world = await openBusyContest();
  const ids = telltaleIds(world);
  const seenBy = async (role) =>
    JSON.stringify(await readEverything(world, role, ids), (key, it) =>
      key === "likelyRanks" ? undefined : it,
    );
  const before = { visitor: await seenBy("visitor"), rival: await seenBy("rival") };
  world.core.relabel(world.users.owner, world.bot, { name: null, note: null });
  world.core.relabel(world.users.owner, world.oldBot, { name: "Greedy", note: "A dead end" });
  for (const role of OUTSIDERS) expect(await seenBy(role)).toEqual(before[role]);
});

test("a marking changes no answer to anyone but an organiser", async () => {
  const world = await openBusyContest();
  passDeadline(world, world.slug);
  await world.tick();
  const ids = telltaleIds(world);
  const seen = async () => {
    const answers = [];
    for (const role of [...OUTSIDERS, "owner"])
      answers.push(await readEverything(world, role, ids));
    return JSON.parse(
      JSON.stringify(answers, (key, it) => (key === "likelyRanks" ? undefined : it)),
    );
  };
  const before = await seen();
  await markContest(world);
  expect(await seen()).toEqual(before);
});

describe("during a freeze", () => {
  /** Other ladders are not frozen, and their rank ranges arrive from a thread in its own time. */
  function withoutOtherLadders({ slug }, answers) {
    const text = JSON.stringify(answers, function (key, value) {
      return key === "place" && this.ladder !== slug ? undefined : value;
    });
    return JSON.parse(text);
  }

  const climb = async (world, player) => {
    const id = await world.submit(player, { score: 9 }, { ladder: world.slug });
    await world.run();
    expect(world.report(id, player)).toMatchObject({ status: "ranked", league: "silver" });
  };

  async function flood(world, player) {
    for (const n of range(31)) await world.submit(player, { breaks: `${n}` }, world.address);
    await world.run();
  }

  // The rival stays in Wood 2, and so plays in none of the new matches, which would be his to see.
  test.each([
    ["a player replaces her bot and climbs", (world) => climb(world, world.users.owner)],
    ["a newcomer enters and climbs", climb],
    ["a player sends more bots than a profile lists", (world) => flood(world, world.users.owner)],
  ])("no answer to a visitor or a rival changes when %s", async (_what, act) => {
    const world = await openBusyContest();
    world.sqlite.prepare("update contests set join_code = null").run();
    const newcomer = world.player("eve");
    world.core.setFrozen(world.users.organiser, world.slug, true);
    const ids = telltaleIds(world);
    const seenBy = async (role) =>
      withoutOtherLadders(world, await readEverything(world, role, ids));
    const before = { visitor: await seenBy("visitor"), rival: await seenBy("rival") };

    await act(world, newcomer);
    for (const role of OUTSIDERS) expect(await seenBy(role)).toEqual(before[role]);

    world.core.setFrozen(world.users.organiser, world.slug, false);
    const latest = world.sqlite.prepare("select max(id) from submissions").pluck().get();
    const unfrozen = await call(world, "visitor", "submissions.status", { id: latest });
    expect(unfrozen.outcome).toBe("ok");
  });
});
