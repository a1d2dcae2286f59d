import { describe, expect, test } from "vitest";
import { answerer } from "./play";
import { trident } from "./trident";

const WIND = "SPELL WIND 17630 9000";
const SPY = "MOVE 12200 8000";
const DEFENDERS = [
  [1000, 1000],
  [1000, 1000],
];

// A spider is [x, y, nearBase, threatFor, shieldLife], and the first has the id 6.
const raider = (x, y, shield = 0) => [x, y, 1, 1, shield];
const stray = (x, y, shield = 0) => [x, y, 0, 0, shield];
const onCourse = (x, y, shield = 0) => [x, y, 0, 2, shield];
const besieger = (x, y, shield = 0) => [x, y, 1, 2, shield];

function inputLines({ spiders = [], mana = 0, defenders = DEFENDERS, attacker, opponent }) {
  const heroLine = (id, type, [x, y]) => `${id} ${type} ${x} ${y} 0 0 -1 -1 -1 -1 -1`;
  const entities = [
    ...[...defenders, attacker ?? [12200, 8000]].map((at, id) => heroLine(id, 1, at)),
    ...(opponent ? [heroLine(3, 2, opponent)] : []),
    ...spiders.map(
      ([x, y, near, threat, shield], index) =>
        `${6 + index} 0 ${x} ${y} ${shield} 0 20 100 100 ${near} ${threat}`,
    ),
  ];
  return [`3 ${mana}`, "3 0", String(entities.length), ...entities];
}

/** The commands, without their messages, for the last of some turns. */
function commandsAfter(turns, { base = "0 0", league = "bronze" } = {}) {
  const lines = [base, "3", ...turns.flatMap(inputLines)];
  const answer = answerer(trident, league);
  const answers = turns.map(() => answer(() => lines.shift()));
  return answers.at(-1).map((line) => line.replace(/\D+$/, ""));
}

/** The first turn is an empty one, in which fog shows the league. */
const commands = (turn, setup) => commandsAfter([{}, turn], setup);

describe("the defenders", () => {
  const near = [raider(1500, 1500), raider(1400, 1400)];
  const three = [...near, raider(3000, 3000)];
  const apart = [
    [4000, 0],
    [1000, 1000],
  ];

  test.each([
    ["stand at their posts when nothing is about", {}, ["MOVE 4800 1800", "MOVE 1800 4800"]],
    [
      "take the two prowlers nearest the base, one each",
      { spiders: [stray(6900, 0), stray(0, 6500), [6000, 0, 0, 1, 0]] },
      ["MOVE 6000 0", "MOVE 0 6500"],
    ],
    [
      "share a lone prowler, which is any spider within 7000",
      { spiders: [stray(0, 7001), stray(7000, 0)] },
      ["MOVE 7000 0", "MOVE 7000 0"],
    ],
    [
      "put the lower id first among equals",
      { spiders: [stray(6000, 0), stray(0, 6000)] },
      ["MOVE 6000 0", "MOVE 0 6000"],
    ],
    [
      "both leave the prowlers for one raider",
      { spiders: [stray(1000, 0), raider(3000, 3000)] },
      ["MOVE 3000 3000", "MOVE 3000 3000"],
    ],
    [
      "kill one raider even with mana",
      { mana: 50, spiders: [raider(1500, 1500)] },
      ["MOVE 1500 1500", "MOVE 1500 1500"],
    ],
    [
      "take two raiders one each without mana",
      { mana: 9, spiders: near },
      ["MOVE 1400 1400", "MOVE 1500 1500"],
    ],
    [
      "both go for the nearest of three without mana",
      { spiders: three },
      ["MOVE 1400 1400", "MOVE 1400 1400"],
    ],
    ["blow two raiders away, given 10 mana", { mana: 10, spiders: near }, [WIND, "MOVE 1500 1500"]],
    ["cast one WIND at most on three", { mana: 50, spiders: three }, [WIND, "MOVE 1400 1400"]],
    [
      "leave the WIND to the second if only it is within 1280",
      { mana: 10, defenders: apart, spiders: [raider(1000, 2280), raider(0, 4000)] },
      ["MOVE 1000 2280", WIND],
    ],
    [
      "cast nothing at raiders that are shielded or out of range",
      { mana: 50, spiders: [raider(1400, 1400, 3), raider(1000, 2281)] },
      ["MOVE 1400 1400", "MOVE 1000 2281"],
    ],
  ])("%s", (_rule, turn, expected) => {
    expect(commands(turn).slice(0, 2)).toEqual(expected);
  });
});

describe("the attacker", () => {
  const blowable = besieger(13200, 8000);
  const raiders = [raider(1400, 1400), raider(1500, 1500)];

  test.each([
    ["waits at the spy post when it has no spider", 50, [], SPY],
    ["ignores a spider more than 2200 away", 50, [besieger(14401, 8000)], SPY],
    ["blows a besieger within 1280 at the base", 10, [besieger(13480, 8000)], WIND],
    ["goes to a besieger that is further off", 50, [besieger(13481, 8000)], "MOVE 13481 8000"],
    ["follows a besieger without mana", 9, [blowable], "MOVE 13200 8000"],
    ["blows a spider that is on course", 10, [onCourse(12000, 8000)], WIND],
    ["goes to one on course that is further off", 50, [onCourse(10500, 8000)], "MOVE 10500 8000"],
    ["follows one on course without mana", 0, [onCourse(12000, 8000)], "MOVE 12000 8000"],
    [
      "sends a stray within 2200 at the base",
      10,
      [stray(10000, 8000)],
      "SPELL CONTROL 6 17630 9000",
    ],
    ["follows a stray without mana", 9, [stray(11000, 8000)], "MOVE 11000 8000"],
    ["follows a shielded besieger", 50, [besieger(13200, 8000, 1)], "MOVE 13200 8000"],
    ["follows a shielded stray", 50, [stray(11000, 8000, 1)], "MOVE 11000 8000"],
    [
      "prefers a besieger to one on course",
      0,
      [onCourse(14000, 8000), blowable],
      "MOVE 13200 8000",
    ],
    [
      "prefers one on course to a stray",
      50,
      [stray(12500, 8000), onCourse(10500, 8000)],
      "MOVE 10500 8000",
    ],
    [
      "takes the one of a class that is nearest the enemy's base",
      50,
      [stray(12100, 8000), stray(12600, 8000)],
      "SPELL CONTROL 7 17630 9000",
    ],
    ["keeps 10 mana back while there is a raider", 19, [raiders[0], blowable], "MOVE 13200 8000"],
    ["casts with 20 while there is a raider", 20, [raiders[0], blowable], WIND],
    ["counts only what a defender's WIND leaves", 29, [...raiders, blowable], "MOVE 13200 8000"],
    ["casts if a defender's WIND leaves 20", 30, [...raiders, blowable], WIND],
  ])("%s", (_rule, mana, spiders, expected) => {
    expect(commands({ mana, spiders })[2]).toBe(expected);
  });

  test.each([
    [9630, "MOVE 9630 9000"],
    [9629, SPY],
  ])("works only within 8000 of the enemy's base: at x %i, %s", (x, expected) => {
    expect(commands({ attacker: [10000, 8000], spiders: [stray(x, 9000)] })[2]).toBe(expected);
  });
});

test("no spell is aimed at a hero, and no SHIELD is cast", () => {
  const answer = commands({ mana: 500, opponent: [12300, 8000] });
  expect(answer).toEqual(["MOVE 4800 1800", "MOVE 1800 4800", SPY]);
});

test("a turn's commands do not depend on the turns before", () => {
  const busy = { mana: 50, spiders: [raider(1400, 1400), besieger(13200, 8000)] };
  expect(commandsAfter([busy, busy, {}])).toEqual(commandsAfter([{}]));
});

test("from the far corner, every point is mirrored", () => {
  const turn = { mana: 10, attacker: [5430, 1000], spiders: [stray(6000, 1000)] };
  expect(commands(turn, { base: "17630 9000" })).toEqual([
    "MOVE 12830 7200",
    "MOVE 15830 4200",
    "SPELL CONTROL 6 0 0",
  ]);
});

test("in Wood 1 it casts WIND, and follows the spider that it would have sent", () => {
  const third = (spider) => commands({ mana: 50, spiders: [spider] }, { league: "wood-1" })[2];
  expect([besieger(13200, 8000), stray(11000, 8000)].map(third)).toEqual([WIND, "MOVE 11000 8000"]);
});

test("in Wood 2, which it knows by the lack of fog, all three defend and none casts", () => {
  const spiders = [raider(1400, 1400), raider(1500, 1500), besieger(13200, 8000)];
  expect(commandsAfter([{ mana: 50, opponent: [16499, 7869], spiders }])).toEqual([
    "MOVE 1400 1400",
    "MOVE 1500 1500",
    "MOVE 1400 1400",
  ]);
});
