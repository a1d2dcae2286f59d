import { at } from "@/engine";
import type { Cargo } from "../constants";
import { type Cell, cellAt } from "../grid";
import { CellTable } from "./cell-table";
import { opponentOf, type Robot, type State } from "./state";

export function digCells(state: State): void {
  const diggersByCell = new CellTable<Robot[]>();
  for (const robot of state.robots) {
    if (robot.order?.kind !== "dig") continue;
    const cell = cellAt(robot.order.target);
    diggersByCell.add(cell, []);
    diggersByCell.get(cell)?.push(robot);
  }
  for (const [cell, diggers] of diggersByCell.entries()) digCell(state, cell, diggers);
}

function digCell(state: State, cell: Cell, diggers: readonly Robot[]): void {
  state.holes[cell.index] = true;
  for (const { seat } of diggers) breakOpposingRadar(state, cell, seat);

  // What is put down goes in last, so that nobody digs it up again on the same turn.
  const loads = diggers.map(({ seat, cargo }) => ({ seat, cargo }));
  for (const round of inRounds(diggers)) digRound(state, cell, round);
  for (const { seat, cargo } of loads) bury(state, cell, seat, cargo);

  for (const { sight } of state.players) sight.refresh(cell);
}

function breakOpposingRadar(state: State, cell: Cell, diggerSeat: number): void {
  const { seat, buried, sight } = opponentOf(state, diggerSeat);
  if (!buried.radar.delete(cell)) return;
  sight.removeRadar(cell);
  state.log.lostRadars.push({ kind: "radar", seat, cell });
}

/** Each player's first digger, then each player's second, and so on. */
function inRounds(diggers: readonly Robot[]): Robot[][] {
  const rounds: Robot[][] = [];
  for (const robot of diggers) {
    const round = rounds.find((members) => members.every(({ seat }) => seat !== robot.seat));
    if (round) round.push(robot);
    else rounds.push([robot]);
  }
  return rounds;
}

/** Neither seat goes first: if one ore is left, both robots of a round get one. */
function digRound({ ore, log }: State, cell: Cell, round: readonly Robot[]): void {
  const hasOre = at(ore, cell.index) > 0;
  for (const robot of round) {
    const foundOre = hasOre && robot.cargo !== "ore";
    robot.cargo = foundOre ? "ore" : "nothing";
    if (foundOre) ore[cell.index] = Math.max(0, at(ore, cell.index) - 1);
    log.digs.push({ robot: robot.id, cell, foundOre });
  }
}

function bury(state: State, cell: Cell, seat: number, cargo: Cargo): void {
  if (cargo === "nothing") return;
  if (cargo === "ore") {
    state.ore[cell.index] = at(state.ore, cell.index) + 1;
    return;
  }
  const { buried, sight } = at(state.players, seat);
  // An item that lands on its like is lost, but still uses up an id.
  const isNew = buried[cargo].add(cell, state.nextItemId++);
  if (isNew && cargo === "radar") sight.addRadar(cell);
}
