import { at, Random, type RulesSetup, range } from "@/engine";
import { SEATS, TEAM_SIZE } from "../constants";
import { CELLS, type Cell, cellAt, distance } from "../grid";
import { CellTable } from "./cell-table";
import { Sight } from "./sight";
import { emptyLog, type Player, type Robot, type State } from "./state";

const MOST_PATCH_ATTEMPTS = 1000;
const PATCH_REACH = 2;
const STARTING_ROWS = [0, 2, 4, 6, 8, 10, 12];

export function start({ seed }: Pick<RulesSetup, "seed">): State {
  const random = new Random(seed);
  const ore = scatterOre(random);
  const rows = random.shuffled(STARTING_ROWS);
  const players = SEATS.map((seat) => newPlayer(seat, rows));
  const robots = players.flatMap((player) => player.robots);
  return {
    turn: 0,
    random,
    ore,
    holes: CELLS.map(() => false),
    players,
    robots,
    nextItemId: robots.length,
    log: emptyLog(),
    leader: null,
  };
}

function scatterOre(random: Random): number[] {
  const ore = CELLS.map(() => 0);
  let patchesLeft = 14 + random.int(15);
  for (let attempt = 0; attempt < MOST_PATCH_ATTEMPTS && patchesLeft > 0; attempt++) {
    // The power leans the patches away from the base.
    const x = Math.floor(3 + 25 * random.float() ** 0.55);
    const centre = cellAt({ x, y: 2 + random.int(11) });
    if (at(ore, centre.index) > 0) continue;
    layPatch(ore, centre, random);
    patchesLeft--;
  }
  return ore;
}

function layPatch(ore: number[], centre: Cell, random: Random): void {
  for (let x = centre.x - PATCH_REACH; x <= centre.x + PATCH_REACH; x++) {
    for (let y = centre.y - PATCH_REACH; y <= centre.y + PATCH_REACH; y++) {
      const cell = cellAt({ x, y });
      if (random.int(2 * distance(cell, centre) + 1) === 0) ore[cell.index] = 1 + random.int(3);
    }
  }
}

function newPlayer(seat: number, rows: readonly number[]): Player {
  return {
    seat,
    score: 0,
    robots: range(TEAM_SIZE).map((place) => newRobot(seat, place, at(rows, place))),
    cooldowns: { radar: 0, trap: 0 },
    buried: { radar: new CellTable(), trap: new CellTable() },
    sight: new Sight(),
    fault: null,
  };
}

function newRobot(seat: number, place: number, y: number): Robot {
  return {
    id: seat * TEAM_SIZE + place,
    seat,
    cell: cellAt({ x: 0, y }),
    cargo: "nothing",
    isAlive: true,
    command: null,
    order: null,
    message: "",
  };
}
