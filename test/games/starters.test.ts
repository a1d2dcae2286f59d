import { expect, test } from "vitest";
import { GAMES } from "@/games";
import { inspectHost } from "@/runner/host";
import { expectStartersToPlay } from "./starters";

const { languages, sandbox } = await inspectHost();

test.runIf(process.env.CI)("CI has the sandbox and every language", () => {
  expect([sandbox, ...languages].filter(({ available }) => !available)).toEqual([]);
});

// Every language and every game come up here, and every pair of them under verify.
test.for(languages.map((language, index) => ({ language, game: GAMES[index % GAMES.length] })))(
  "the $language.name starter of $game.name finishes a match without a fault",
  ({ language, game }, context) => expectStartersToPlay(language, [game], context),
);
