import fc from "fast-check";
import { expect, test } from "vitest";
import { DUEL_MAX_MATCHES, judgeDuel } from "./duel";

const RESULTS = { W: "win", D: "draw", L: "loss", ".": null };
const duel = (letters) => judgeDuel([...letters].map((letter) => RESULTS[letter]));

test.each([
  ["a lead of ten wins passes", "WW".repeat(5), "passed"],
  ["a lead of ten losses fails", "LL".repeat(5), "failed"],
  ["a lead of nine is not enough", `${"WW".repeat(4)}WD`, "open"],
  ["a lead counts only at the end of a pair", `${"WW".repeat(4)}WDWL`, "open"],
  ["draws count for neither side", `DD${"WD".repeat(10)}`, "passed"],
  ["19 level pairs decide nothing", "WL".repeat(19), "open"],
  ["20 level pairs from the start fail", "WLDD".repeat(10), "failed"],
  ["level pairs after an uneven one go on", `WWLL${"WL".repeat(30)}`, "open"],
  ["after 200 matches, a lead of one passes", `WD${"WL".repeat(99)}`, "passed"],
  ["after 200 matches, a tie fails", `WWLL${"WL".repeat(98)}`, "failed"],
  ["results behind an unfinished pair wait", `W.${"WW".repeat(6)}`, "open"],
  ["results after the verdict change nothing", "WW".repeat(5) + "LL".repeat(10), "passed"],
])("%s", (_rule, letters, verdict) => {
  expect(duel(letters).verdict).toBe(verdict);
});

test("only whole pairs, up to the first unfinished one, are tallied", () => {
  expect(duel("WDLWW.WW")).toMatchObject({ wins: 2, draws: 1, losses: 1 });
});

test.each([
  ["a new duel needs five pairs", "", 5],
  ["no more are needed while those could decide", "WWW.......", 0],
  ["a level pair calls for one more", "WL........", 1],
  ["a result out of order counts too", "........WL", 1],
  ["a level start stops at 20 pairs", "WL".repeat(18), 2],
  ["a start that may yet be level stops there too", `${"WL".repeat(19)}.W`, 0],
  ["nothing is scheduled past 200 matches", `WD${"WL".repeat(97)}`, 2],
  ["a decided duel needs none", "LL".repeat(5), 0],
])("%s", (_rule, letters, pairs) => {
  expect(duel(letters).pairsToSchedule).toBe(pairs);
});

test("in whatever order matches finish, a duel ends alike, and wastes no match", () => {
  const size = { minLength: DUEL_MAX_MATCHES, maxLength: DUEL_MAX_MATCHES };
  const pair = fc.oneof(
    { weight: 10, arbitrary: fc.constantFrom("WL", "LW", "DD") },
    { weight: 1, arbitrary: fc.constantFrom("WW", "WD", "DL", "LL") },
  );
  const uneven = fc.constantFrom("WW", "WL", "WD", "DL", "LL");
  const fates = fc.oneof(fc.array(pair, size), fc.array(uneven, size));

  const property = fc.property(fates, fc.array(fc.nat(), size), (pairs, picks) => {
    const fate = pairs.join("");
    const known = [];
    for (const pick of picks) {
      known.push(..."..".repeat(duel(known).pairsToSchedule));
      const waiting = [...known.keys()].filter((index) => known[index] === ".");
      if (waiting.length === 0) break;
      const index = waiting[pick % waiting.length];
      known[index] = fate[index];
    }
    const state = duel(known);
    expect(state).toEqual(duel(fate));
    expect(state.wins + state.draws + state.losses).toBe(known.length);
  });
  fc.assert(property, { seed: 1 });
});
