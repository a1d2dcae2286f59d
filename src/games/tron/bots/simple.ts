import { at } from "@/engine";
import { alongWall, best, gapToOpponent, roomiest, uncontested } from "./choices";
import type { Strategy } from "./play";

export const dummy: Strategy = () => (exits) => at(exits, 0);

export const wanderer: Strategy = (arena) => (exits) => arena.random.pick(exits);

export const hunter: Strategy = (arena) => (exits) =>
  arena.random.pick(best(exits, (exit) => -gapToOpponent(arena, exit)));

export const coward: Strategy = (arena) => (exits) =>
  arena.random.pick(best(exits, (exit) => gapToOpponent(arena, exit)));

export const wallHugger: Strategy = (arena) => (exits) => alongWall(arena, exits);

export const roomSeeker: Strategy = (arena) => (exits) =>
  alongWall(arena, uncontested(arena, roomiest(arena, exits)));
