import { expect, test } from "vitest";
import { RULES_LEAGUES } from "@/engine";
import { playJson } from "../support/botladder-command";

test.each(RULES_LEAGUES)("the Bronze boss casts no spell that %s lacks", async (league) => {
  const flags = ["--league", league, "--seed", 5, "--no-timeout"];
  const [{ faults, ranks }] = await playJson(["spider-attack", "boss:bronze", "dozy", ...flags]);
  expect([faults, ranks]).toEqual([
    [null, null],
    [1, 2],
  ]);
});
