import { at, minBy } from "@/engine";
import { Flood } from "../flood";
import { type Cell, DOWN, FREE, type Grid, RIGHT, STEPS, TRAIL } from "../grid";
import type { Strategy } from "./play";

/** Cells still to visit, with the next one last. */
type Route = Cell[];

const flood = new Flood();

/**
 * Fills a room that it has to itself. It plans the way to the farthest cell, and then puts off each
 * step for as long as a detour fits beside it. That wastes few cells, and takes only one search.
 */
export const weaver: Strategy = (arena) => {
  let route: Route = [];
  let unplanned: Grid;
  return () => {
    if (route.length === 0) {
      route = routeToFarthest(arena.grid, arena.own);
      unplanned = arena.grid.slice();
      for (const cell of route) unplanned[cell] = TRAIL;
    }
    addDetours(unplanned, arena.own, route);
    return at(route.splice(-1), 0);
  };
};

function routeToFarthest(grid: Grid, from: Cell): Route {
  flood.spread(grid, from);
  const route: Route = [];
  let cell = flood.farthest();
  while (cell !== from) {
    route.push(cell);
    cell += minBy(STEPS, (step) => flood.distanceTo(cell + step)) ?? 0;
  }
  return route;
}

/** Swaps the route's first step for three around a square, again and again while there is room. */
function addDetours(unplanned: Grid, from: Cell, route: Route): void {
  for (;;) {
    const to = at(route, route.length - 1);
    const across = Math.abs(to - from) === RIGHT ? DOWN : RIGHT;
    const side = [across, -across].find(
      (step) => unplanned[from + step] === FREE && unplanned[to + step] === FREE,
    );
    if (side === undefined) return;
    route.push(to + side, from + side);
    unplanned[from + side] = TRAIL;
    unplanned[to + side] = TRAIL;
  }
}
