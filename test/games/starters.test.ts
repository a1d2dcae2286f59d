import { expect, test } from "vitest";
import { GAMES } from "@/games";
import { inspectHost } from "@/runner/host";
import { LIGHT } from "../languages/suite";
import { expectStartersToPlay } from "./starters";

const { languages, sandbox } = await inspectHost();

test.runIf(process.env.CI)("CI has the sandbox and every language", () => {
  expect([sandbox, ...languages].filter(({ available }) => !available)).toEqual([]);
});

// Every game and every light language come up here, and all pairs under verify.
const light = languages.filter(({ id }) => LIGHT.includes(id));

test.for(light.map((language, index) => ({ language, game: GAMES[index % GAMES.length] })))(
  "the $language.name starter of $game.name finishes a match without a fault",
  ({ language, game }, context) => expectStartersToPlay(language, [game], context),
);
