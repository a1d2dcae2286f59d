import { expect, test } from "vitest";
import { GAMES } from "@/games";
import { defaultWorkerCount } from "@/queue/local-queue";
import { inspectHost } from "@/runner/host";
import { starterText } from "@/runner/shipped";
import { build, openQueue, program } from "../runner/harness";

const { languages, sandbox } = await inspectHost();

/** The lowest league and the highest can differ in what a bot must read. */
const LEAGUES = ["wood-2", "bronze"];

test.runIf(process.env.CI)("CI has the sandbox and every language", () => {
  expect([sandbox, ...languages].filter(({ available }) => !available)).toEqual([]);
});

async function expectNoFault(queue, game, starter) {
  for (const league of LEAGUES) {
    const programs = [starter, starter];
    const job = { kind: "match", game: game.id, league, seed: "7", programs };
    const { replay, message } = await queue.play(job);
    expect.soft(replay?.result.faults ?? message, `${game.name}, ${league}`).toEqual([null, null]);
  }
}

test.for(languages)(
  "each game's $name starter finishes a match without a fault",
  async (language, { skip }) => {
    skip(!language.available, `${language.name} is not installed`);
    const starters = GAMES.map((game) => program(language.id, starterText(game, language.id)));
    // A language's first build may lay groundwork, which each worker would do again on one core.
    await build(starters[0]);
    const queue = openQueue({ workers: Math.min(2, defaultWorkerCount()) });
    await Promise.all(GAMES.map((game, index) => expectNoFault(queue, game, starters[index])));
  },
);
