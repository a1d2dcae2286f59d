import { describe, expect, test } from "vitest";
import { GAMES } from "@/games";
import { inspectHost } from "@/runner/host";
import { playJson } from "../support/botladder-command";

const { languages, sandbox } = await inspectHost();

test.runIf(process.env.CI)("CI has the sandbox and every language", () => {
  expect([sandbox, ...languages].filter(({ available }) => !available)).toEqual([]);
});

describe.each(GAMES)("$name", (game) => {
  test.for(languages)(
    "the $name starter finishes a match without a fault",
    async (language, { skip }) => {
      skip(!language.available, `${language.name} is not installed`);
      const starter = `starter:${language.id}`;
      // The lowest league and the highest can differ in what a bot must read.
      for (const league of ["wood-2", "bronze"]) {
        const flags = ["--league", league, "--seed", 7];
        const [{ faults }] = await playJson([game.id, starter, starter, ...flags]);
        expect(faults).toEqual([null, null]);
      }
    },
  );
});
