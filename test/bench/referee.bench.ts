import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { kitOf, workersFor } from "../packs/playing";
import { GAME, IDLE_SOURCE, interleaved, report } from "./figures";

const MATCHES = 25;

test("a match through a referee program, against a built-in game's", async () => {
  const kit = await kitOf({
    "game.json": '{"id": "trivial", "seats": [2], "referee": "referee.c"}',
    "referee.c": fs.readFileSync(path.join(import.meta.dirname, "referee.c")),
  });
  const play = workersFor(kit, { sandbox: true });
  const msEach = (changes) => async () => {
    const startedAt = performance.now();
    const one = (seed) =>
      play([IDLE_SOURCE, IDLE_SOURCE], { seed: `${seed}`, noTimeout: false, ...changes });
    const results = await Promise.all(range(MATCHES).map(one));
    const ms = (performance.now() - startedAt) / MATCHES;
    expect(results.map(({ replay }) => replay.turns.length)).toEqual(results.map(() => 200));
    expect(results.flatMap(({ replay }) => replay.result.faults.filter(Boolean))).toEqual([]);
    return ms;
  };
  const builtIn = { game: GAME, rulesVersion: 1, referee: undefined };
  const [figure, baseline] = await interleaved(11, [msEach({}), msEach(builtIn)]);
  report("200 turns through a C referee, against a built-in", {
    figure,
    baseline,
    unit: "ms",
    atMost: 2,
  });
});
