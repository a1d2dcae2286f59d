import { expect } from "vitest";
import { starterText } from "@/catalogue/built-in";
import { defaultWorkerCount } from "@/queue/local-queue";
import { build, openQueue, program } from "../runner/harness";

/** The lowest league and the highest can differ in what a bot must read. */
const LEAGUES = ["wood-2", "bronze"];

async function expectNoFault(queue, game, starter) {
  for (const league of LEAGUES) {
    const programs = [starter, starter];
    const job = { kind: "match", game: game.id, league, seed: "7", programs };
    const { replay, message } = await queue.play(job);
    expect.soft(replay?.result.faults ?? message, `${game.name}, ${league}`).toEqual([null, null]);
  }
}

export async function expectStartersToPlay(language, games, { skip }) {
  skip(!language.available, `${language.name} is not installed`);
  const starters = games.map((game) => program(language.id, starterText(game, language.id)));
  // A language's first build may need a prebuild, which each worker would do again on one core.
  await build(starters[0]);
  const queue = openQueue({ workers: Math.min(2, defaultWorkerCount()) });
  await Promise.all(games.map((game, index) => expectNoFault(queue, game, starters[index])));
}
