import { describe, expect, test } from "vitest";
import { RULES_LEAGUES } from "@/engine";
import { playScripted } from "../../../../test/support/scripted";
import { spiderAttack } from "..";
import { dozy } from "./dozy";
import { forager } from "./forager";
import { gale } from "./gale";
import { maelstrom } from "./maelstrom";
import { picket } from "./picket";
import { answerer } from "./play";
import { poacher } from "./poacher";
import { rampart } from "./rampart";
import { scamper } from "./scamper";
import { scarecrow } from "./scarecrow";
import { tempest } from "./tempest";
import { trident } from "./trident";
import { warden } from "./warden";

function bot(strategy, foggyLeague) {
  const answer = answerer(strategy, foggyLeague);
  return (input) => {
    const lines = input.split("\n");
    return answer(() => lines.shift());
  };
}

const spellsOf = ({ turns }, seat) =>
  new Set(turns.flatMap((turn) => turn[seat].lines.join().match(/(?<=SPELL )\w+/g) ?? []));

describe.each(RULES_LEAGUES)("in %s", (league) => {
  const others = Object.entries({
    dozy,
    scarecrow,
    scamper,
    gale,
    forager,
    warden,
    picket,
    rampart,
    poacher,
    tempest,
  });

  test.each(others)("%s and trident play legally", async (_name, other) => {
    const replay = await playScripted(spiderAttack, [bot(trident, league), bot(other, league)], {
      league,
    });
    expect(replay.result.faults).toEqual([null, null]);
  });

  test("maelstrom plays legally, and beats gale wherever it has WIND", async () => {
    const bots = [bot(gale), bot(maelstrom(), league)];
    const { result } = await playScripted(spiderAttack, bots, { league });
    expect(result.faults).toEqual([null, null]);
    if (league !== "wood-2") expect(result.ranks).toEqual([2, 1]);
  });
});

test.each([
  ["wood-1", ["WIND"]],
  ["bronze", ["WIND", "SHIELD"]],
])("tempest's edition for %s casts %j", async (league, spells) => {
  const bots = [bot(tempest, league), bot(rampart)];
  const replay = await playScripted(spiderAttack, bots, { league, seed: "5" });
  expect(spellsOf(replay, 0)).toEqual(new Set(spells));
});
