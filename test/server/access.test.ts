import { callTRPCProcedure, getTRPCErrorFromUnknown } from "@trpc/server";
import { describe, expect, test } from "vitest";
import { explain } from "@/api/errors";
import { appRouter } from "@/api/router";
import { range } from "@/engine";
import { requestBy } from "../support/api";
import { markContest, openBusyContest, passDeadline, SECRETS } from "../support/busy-contest";
import { ACCESS_TABLE } from "./access-table";

const PROCEDURES = appRouter._def.procedures;
const OUTSIDERS = ["visitor", "rival"];
// Those who should be refused go first, while the thing that they ask for is still there.
const ROLES = [...OUTSIDERS, "organiser", "owner"];

/** The outcome of a call, with all that the caller learns. A subscription gives its first event. */
async function call({ core, users }, role, path, input) {
  const { type } = PROCEDURES[path]._def;
  const ctx = requestBy(core, users[role], role);
  try {
    const options = { router: appRouter, path, type, ctx, getRawInput: async () => input };
    const data = await callTRPCProcedure(options);
    if (type !== "subscription") return { outcome: "ok", data };
    for await (const event of data) return { outcome: "ok", data: event };
  } catch (thrown) {
    const { code, message } = explain(getTRPCErrorFromUnknown(thrown));
    return { outcome: code, data: message };
  }
}

/** Ids to ask each router for: the low ones, Ada's matches, and the matches that will come next. */
function telltaleIds({ sqlite, users }) {
  const column = (query, ...values) => sqlite.prepare(query).pluck().all(values);
  const [lastBot] = column("select max(id) from submissions");
  const [lastMatch] = column("select max(id) from matches");
  const hers = column("select match_id from seats where player_id = ?", users.owner.id);
  const upTo = range(lastBot + 5).map((index) => index + 1);
  const matches = [
    ...hers.filter((_id, index) => index % 3 === 0),
    ...range(20).map((index) => lastMatch + 1 + 3 * index),
  ];
  // There are only a few tests and series.
  return { matches, submissions: upTo, accounts: upTo, others: upTo.slice(0, 8) };
}

/** The answer of every query and subscription, by what was asked. */
async function readEverything(world, role, ids) {
  const answers = {};
  for (const [path, [, inputOf, more]] of Object.entries(ACCESS_TABLE)) {
    if (PROCEDURES[path]._def.type === "mutation") continue;
    const usual = inputOf(world, role);
    const itsIds = ids[path.split(".")[0]] ?? ids.others;
    const changes = [
      ...(more?.(world) ?? []),
      ...(typeof usual?.id === "number" ? itsIds.map((id) => ({ id })) : []),
    ];
    for (const input of [usual, ...changes.map((change) => ({ ...usual, ...change }))]) {
      answers[`${path} ${JSON.stringify(input)}`] = await call(world, role, path, input);
    }
  }
  return answers;
}

const secretsIn = (world, answers) => {
  const text = JSON.stringify(answers);
  const secrets = Object.entries({ ...SECRETS, joinCode: world.joinCode });
  return secrets.flatMap(([kind, secret]) => (text.includes(secret) ? kind : []));
};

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

    const world = await openBusyContest();
    const order = access === "organiser" ? [...OUTSIDERS, "owner", "organiser"] : ROLES;
    for (const role of order) {
      const answer = await call(world, role, path, await inputOf(world, role));
      expect(answer.outcome, `${role}: ${JSON.stringify(answer.data)}`).toBe(expected[role]);
      if (OUTSIDERS.includes(role)) expect(secretsIn(world, answer)).toEqual([]);
    }
  });
});

/** Every object at any depth of a value. */
function* objectsIn(value) {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

/** The kinds of private match that any of the answers tells of: by its id, or by its replay's seed. */
function privateMatchesIn({ sqlite }, answers) {
  const objects = [...objectsIn(answers)];
  const ids = objects.flatMap((it) => it.matchId ?? (it.seats || it.replay ? it.id : []));
  const seeds = objects.flatMap((it) => it.seed ?? []);
  const query = `select distinct iif(kind in ('marks', 'comparison'), kind, 'sealed') from matches
    where (is_sealed or kind in ('marks', 'comparison'))
    and (id in (select value from json_each(?)) or seed in (select value from json_each(?))) order by 1`;
  return sqlite.prepare(query).pluck().all(JSON.stringify(ids), JSON.stringify(seeds));
}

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
