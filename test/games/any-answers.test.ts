import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playMatch, playThrough, RULES_LEAGUES } from "@/engine";
import { GAMES } from "@/games";

function storedReplay(game) {
  return JSON.parse(fs.readFileSync(`src/games/${game.id}/fixtures/stored.replay.json`, "utf8"));
}

const number = fc.oneof(
  fc.integer({ min: -2, max: 31 }),
  fc.integer({ min: -20_000, max: 20_000 }),
  fc.constantFrom("2147483647", "-2147483648", "2147483648", "-0", "007", "1e3", "9".repeat(400)),
);

/** Lines from a real match, the same with other numbers, and noise: legal or not, as it falls. */
function anyLine(game) {
  const real = storedReplay(game).turns.flatMap((turn) => turn.flatMap((it) => it?.lines ?? []));
  const realLine = fc.constantFrom(...new Set(real));
  const renumbered = fc
    .tuple(realLine, fc.array(number, { minLength: 3, maxLength: 3 }))
    .map(([line, numbers]) => {
      const left = [...numbers];
      return line.replace(/-?\d+/g, (old) => String(left.pop() ?? old));
    });
  const noise = fc.oneof(
    fc.string({ unit: "binary" }).map((text) => text.replaceAll("\n", "")),
    fc.constantFrom("", " ", "__proto__", "constructor"),
  );
  return fc.oneof(
    { arbitrary: realLine, weight: 30 },
    { arbitrary: renumbered, weight: 10 },
    { arbitrary: noise, weight: 1 },
  );
}

/** A bot that repeats some lines, and may fail to answer on some turn. */
function anyBot(game) {
  return fc.record({
    lines: fc.array(anyLine(game), { minLength: 1, maxLength: 23 }),
    failsOn: fc.option(fc.integer({ min: 1, max: 12 }), { freq: 2 }),
    kind: fc.constantFrom("timeout", "crash", "memory", "output"),
  });
}

function contestantOf({ lines, failsOn, kind }) {
  let next = 0;
  return {
    async ask({ turn, answerLines }) {
      if (turn === failsOn) return { ms: 1, fault: { kind, partial: "", detail: "It failed." } };
      return {
        ms: 1,
        lines: Array.from({ length: answerLines }, () => lines[next++ % lines.length]),
      };
    },
  };
}

describe.each(GAMES)("$name", (game) => {
  test("any answers end in a result, and the replay gives that result again", async () => {
    const bots = fc.array(anyBot(game), {
      minLength: Math.min(...game.seats),
      maxLength: Math.max(...game.seats),
    });
    const seed = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String);
    const setup = fc.record({ league: fc.constantFrom(...RULES_LEAGUES), seed });
    const property = fc.asyncProperty(setup, bots, async (match, seated) => {
      const replay = await playMatch(game, match, seated.map(contestantOf));
      const { scores, ranks, faults, reason } = replay.result;
      expect([scores.length, ranks.length, faults.length]).toEqual(Array(3).fill(seated.length));
      expect(scores.every(Number.isInteger) && ranks.includes(1) && reason !== "").toBe(true);

      const { outcome, frames } = playThrough(game, JSON.parse(JSON.stringify(replay)));
      expect(outcome).toEqual(replay.result);
      expect(frames).toHaveLength(replay.turns.length + 1);
    });
    await fc.assert(property, { seed: 2019, numRuns: 150 });
  });

  test("a replay stored by an earlier version still gives its result, on its last turn", () => {
    const replay = storedReplay(game);
    const { outcome, frames } = playThrough(game, replay);
    const facts = ({ scores, ranks, faults, verdicts }) => {
      return { scores, ranks, verdicts, faults: faults.map((fault) => fault?.kind) };
    };
    expect(facts(outcome)).toEqual(facts(replay.result));
    expect(frames).toHaveLength(replay.turns.length + 1);
  });
});
