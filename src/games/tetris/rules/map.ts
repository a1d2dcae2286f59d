import { range, type Values } from "@/engine";
import { randomPiece, type State } from "./state";

const EARLY_PIECES = 100;

/** The well is always the same, so a seed is told by its early pieces. */
export function map({ target, level, random, coming }: State): Values {
  const later = range(EARLY_PIECES - 1).map(() => randomPiece(level, random));
  const letters = [coming, ...later].map(({ letter }) => letter).join("");
  const droughts = letters.split("I").map(({ length }) => length);
  return {
    rows: target,
    iPieces: droughts.length - 1,
    szPieces: letters.replace(/[^SZ]/g, "").length,
    longestDrought: Math.max(...droughts),
  };
}
