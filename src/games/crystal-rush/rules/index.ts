import type { Rules } from "@/engine";
import { ITEMS } from "../constants";
import type { BuriedItem, Frame } from "../frame";
import { prompts } from "./input";
import { map } from "./map";
import { start } from "./setup";
import type { Player, State } from "./state";
import { playTurn } from "./turn";

export const rules: Rules<State, Frame> = { version: 1, start, prompts, playTurn, frame, map };

function frame({ turn, players, robots, ore, holes, log }: State): Frame {
  return {
    turn,
    scores: players.map(({ score }) => score),
    ore: [...ore],
    holes: [...holes],
    robots: robots.map(({ order, ...robot }) => robot),
    items: players.flatMap(buriedItems),
    cooldowns: players.map(({ cooldowns }) => ({ ...cooldowns })),
    // Each turn writes a log of its own, so this one will not change.
    log,
  };
}

function buriedItems({ seat, buried }: Player): BuriedItem[] {
  return ITEMS.flatMap((kind) => buried[kind].entries().map(([cell]) => ({ kind, seat, cell })));
}
