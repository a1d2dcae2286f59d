import type { Cycle } from "../frame";
import type { Cell, Grid } from "../grid";

export interface State {
  /** How many turns have been played. */
  turn: number;
  grid: Grid;
  walls: readonly Cell[];
  /** By seat. Each turn replaces the list, so that frames can keep it. */
  cycles: readonly Cycle[];
  /** Whether it has been reported that the cycles can no longer meet. */
  areCutOff: boolean;
}
