import { at, type Values } from "@/engine";
import { Flood } from "../flood";
import { exitsOf, manhattan, positionOf } from "../grid";
import type { State } from "./state";

export function map({ grid, walls, cycles }: State): Values {
  const [one, other] = [at(cycles, 0).trail.cell, at(cycles, 1).trail.cell];
  const [fromOne, fromOther, racer] = [new Flood(), new Flood(), new Flood()];
  fromOne.spread(grid, one);
  fromOther.spread(grid, other);
  const startDistance = manhattan(positionOf(one), positionOf(other));
  const canMeet = startDistance === 1 || exitsOf(grid, other).some((cell) => fromOne.reaches(cell));
  const lead = racer.race(grid, one, 0, fromOther) - racer.race(grid, other, 0, fromOne);
  return {
    walls: walls.length,
    startDistance,
    canMeet: Number(canMeet),
    imbalance: Math.abs(lead),
  };
}
