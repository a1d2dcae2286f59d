import { expect, test } from "vitest";
import { botAtPlay } from "../fixtures/bot-at-play";
import { picket } from "./picket";

const CHASE = "MOVE 2600 0";
const WIND = "SPELL WIND 17630 9000";
const POSTS = ["MOVE 5500 1800", "MOVE 2600 5200", "MOVE 6500 5000"];

test.each([
  ["one hero is enough for a weak spider", { health: 14 }, [CHASE, POSTS[1], POSTS[2]]],
  ["two go for one that would outlive the first", { health: 15 }, [CHASE, CHASE, POSTS[2]]],
  [
    "an intruder makes it cast WIND",
    { health: 14, intruder: [5000, 3000] },
    [WIND, CHASE, POSTS[2]],
  ],
  ["so does a giant", { health: 27 }, [WIND, CHASE, CHASE]],
  ["but not without mana", { health: 27, mana: 9 }, [CHASE, CHASE, POSTS[2]]],
])("%s", (_rule, { health, mana, intruder = [16000, 8000] }, expected) => {
  const { playTurns } = botAtPlay(picket, {
    mana,
    heroes: { 0: [3000, 1000], 1: [3000, 2000], 2: [3000, 3000], 3: intruder },
    spiders: [{ at: [3000, 0], velocity: [-400, 0], health }],
  });
  expect(playTurns(1)).toEqual([expected]);
});
