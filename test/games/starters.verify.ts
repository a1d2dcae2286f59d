import { test } from "vitest";
import { GAMES } from "@/games";
import { inspectHost } from "@/runner/host";
import { expectStartersToPlay } from "./starters";

test.for((await inspectHost()).languages)(
  "each game's $name starter finishes a match without a fault",
  (language, context) => expectStartersToPlay(language, GAMES, context),
);
