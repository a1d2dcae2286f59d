import type { Rules } from "@/engine";
import type { Frame } from "../frame";
import { map } from "./map";
import { prompts } from "./protocol";
import { start } from "./setup";
import type { State } from "./state";
import { playTurn, scoresOf } from "./turn";

export const rules: Rules<State, Frame> = { version: 1, start, prompts, playTurn, frame, map };

function frame(state: State): Frame {
  const { turn, walls, cycles } = state;
  return { turn, walls, cycles, scores: scoresOf(state) };
}
