// The access table again, in a private contest where Ada's things are her team's.

import { describe, expect, test } from "vitest";
import { openBusyContest, SECRETS } from "../support/busy-contest";
import { openContest } from "../support/contest";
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

const openWorld = () => openBusyContest({ hasTeams: true });

/** These take an id that is a person's own, which no teammate shares. */
const PERSONAL = ["accounts.revokeToken"];

/** These name a public contest or the user's own session, or come with the join code. */
const OPEN_TO_STRANGERS = [
  "contests.results",
  "contests.finalLog",
  "accounts.endSession",
  "contests.join",
];

const namesSomething = (input = {}) => ["ladder", "id", "newId"].some((field) => field in input);

test.each(Object.keys(PROCEDURES))(
  "%s treats a teammate as the owner, a former one as a rival, and shuts strangers out",
  async (path) => {
    const [expected, inputOf] = ACCESS_TABLE[path];
    const world = await openWorld();
    const answerTo = async (role) => call(world, role, path, await inputOf(world, role));

    const isShut =
      namesSomething(await inputOf(world, "stranger")) && !OPEN_TO_STRANGERS.includes(path);
    for (const [role, usual] of [
      ["visitor", expected.visitor],
      ["stranger", expected.rival],
    ]) {
      const answer = await answerTo(role);
      const outcomes = isShut ? ["UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND"] : [usual];
      expect(outcomes, `${role}: ${JSON.stringify(answer.data)}`).toContain(answer.outcome);
    }

    const former = await answerTo("former");
    expect(former.outcome, JSON.stringify(former.data)).toBe(expected.rival);
    expect(secretsIn(world, former)).toEqual([]);

    const teammate = await answerTo("teammate");
    expect(teammate.outcome, JSON.stringify(teammate.data)).toBe(
      PERSONAL.includes(path) ? expected.rival : expected.owner,
    );
  },
);

async function playBehindFreeze(world) {
  world.core.setFrozen(world.teacher, world.slug, true);
  await world.submit(world.users.owner, { score: 9 }, { league: "bronze" });
  await world.run();
}

/** Whatever the answers tell of the contest: its name, its people's, or the seed of one of its matches. */
function tracesIn({ sqlite, slug }, answers) {
  const ofContest = "ladder_id = (select id from ladders where slug = ?)";
  const names = sqlite.prepare(
    `select name from players join members on player_id = id where ${ofContest}`,
  );
  const seeds = sqlite.prepare(`select seed from matches where ${ofContest}`);
  const traces = new Set([
    "Spring Cup",
    slug,
    ...names.pluck().all(slug),
    ...seeds.pluck().all(slug),
  ]);
  const told = Object.entries(answers).filter(
    ([asked]) => !asked.startsWith("accounts.previewLink"),
  );
  const values = [...objectsIn(told.map(([, answer]) => answer))].flatMap(Object.values);
  return [...new Set(values.filter((value) => traces.has(value)))];
}

describe("of all that each caller gets from every read", () => {
  test("a teammate learns the team's secrets, even behind a freeze, and a former one none", async () => {
    const world = await openWorld();
    await playBehindFreeze(world);
    const ids = telltaleIds(world);
    const learnedBy = async (role) => {
      const answers = await readEverything(world, role, ids);
      return [secretsIn(world, answers), privateMatchesIn(world, answers)];
    };
    // A draft's source comes out only in the export of a player's own data, as does their reference.
    const shared = Object.keys(SECRETS).filter((kind) => !["draft", "reference"].includes(kind));
    expect(await learnedBy("teammate")).toEqual([shared, ["comparison", "sealed"]]);
    expect(await learnedBy("former")).toEqual([[], []]);
  });

  test("a former teammate can read the version that there was when they left, and no other", async () => {
    const world = await openWorld();
    const answers = await readEverything(world, "former", telltaleIds(world));
    const sources = Object.entries(answers).filter(
      ([asked, { outcome }]) => asked.startsWith("submissions.source") && outcome === "ok",
    );
    expect(sources.map(([asked]) => asked)).toEqual([`submissions.source {"id":${world.oldBot}}`]);
  });

  test("a stranger and a visitor find no trace of a private contest, until it is made public", async () => {
    const world = await openWorld();
    const ids = telltaleIds(world);
    const tracesFor = async (role) => tracesIn(world, await readEverything(world, role, ids));
    for (const role of ["visitor", "stranger"]) expect(await tracesFor(role)).toEqual([]);
    expect(await tracesFor("rival")).toEqual(expect.arrayContaining(["Spring Cup", "Owls", "ada"]));

    world.core.editContest(world.teacher, world.slug, { isPrivate: false });
    expect(await tracesFor("visitor")).toEqual(
      expect.arrayContaining(["Spring Cup", "Owls", "ada"]),
    );
  });

  test("a private site tells a visitor only how to get in, and a player all that it did before", async () => {
    const world = await openBusyContest();
    const ids = telltaleIds(world);
    const outcomesFor = async (role) =>
      Object.entries(await readEverything(world, role, ids)).map(([asked, { outcome }]) => [
        asked,
        outcome,
      ]);
    const before = await outcomesFor("rival");
    world.core.setSitePrivate(world.teacher, true);
    expect(await outcomesFor("rival")).toEqual(before);

    const answers = await readEverything(world, "visitor", ids);
    const given = Object.keys(answers).filter((asked) => answers[asked].outcome === "ok");
    expect([...new Set(given.map((asked) => asked.split(" ")[0]))]).toEqual([
      "accounts.me",
      "accounts.previewLink",
      "games.titles",
      "site.capabilities",
    ]);
    expect(tracesIn(world, answers)).toEqual([]);
  });
});

test("a contest has a code while it is private, and can lose it afterwards", async () => {
  const { api, slug: ladder } = await openContest();
  const needsCodeAfter = async (change) => {
    await api.contests.edit({ ladder, ...change });
    return (await api.contests.get({ ladder })).contest.needsCode;
  };
  expect(await needsCodeAfter({ isPrivate: true, needsCode: false })).toBe(true);
  expect(await needsCodeAfter({ isPrivate: false })).toBe(true);
  expect(await needsCodeAfter({ needsCode: false })).toBe(false);
});
