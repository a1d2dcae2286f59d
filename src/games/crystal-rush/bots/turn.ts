import { at, range } from "@/engine";
import { CARGO_CODES, type Cargo, ITEMS, type Item } from "../constants";
import { type Cell, cellAt, HEIGHT } from "../grid";

export interface Robot {
  id: number;
  cell: Cell;
  /** Always "nothing" for the opponent's. */
  cargo: Cargo;
}

/** One turn's input. Cells index `ore` and `holes`. */
export interface Turn {
  /** Turns count from 1. */
  number: number;
  score: number;
  opponentScore: number;
  /** Null where no radar of ours reaches. */
  ore: (number | null)[];
  holes: boolean[];
  cooldowns: Record<Item, number>;
  /** The ids of our five robots, destroyed or not, in the order that the answer needs. */
  team: number[];
  /** Our living robots. */
  robots: Robot[];
  /** The opponent's living robots. */
  opponents: Robot[];
  buried: Record<Item, Cell[]>;
}

const OUR_ROBOT = 0;
const OPPOSING_ROBOT = 1;
const CARGOES: readonly Cargo[] = [...ITEMS, "ore"];

export function readTurn(nextLine: () => string, number: number): Turn {
  const readNumbers = (): number[] => nextLine().split(" ").map(Number);
  const [score = 0, opponentScore = 0] = readNumbers();
  const ground = readGround(nextLine);
  const [entityCount = 0, radar = 0, trap = 0] = readNumbers();
  const entities = range(entityCount).map(() => {
    const [id = 0, type = 0, x = 0, y = 0, cargo = 0] = readNumbers();
    return { id, type, x, y, cargo };
  });
  const ofType = (type: number): typeof entities => entities.filter((each) => each.type === type);
  const living = (type: number): Robot[] =>
    ofType(type)
      .filter(({ x }) => x >= 0)
      .map((robot) => ({ id: robot.id, cell: cellAt(robot), cargo: cargoOf(robot.cargo) }));

  return {
    number,
    score,
    opponentScore,
    ...ground,
    cooldowns: { radar, trap },
    team: ofType(OUR_ROBOT).map(({ id }) => id),
    robots: living(OUR_ROBOT),
    opponents: living(OPPOSING_ROBOT),
    buried: {
      radar: ofType(CARGO_CODES.radar).map(cellAt),
      trap: ofType(CARGO_CODES.trap).map(cellAt),
    },
  };
}

/** The robots that have not moved. Digging, requesting and waiting all look like this. */
export function standingStill(before: readonly Robot[], after: readonly Robot[]): Robot[] {
  return after.filter((robot) =>
    before.some(({ id, cell }) => id === robot.id && cell === robot.cell),
  );
}

function readGround(nextLine: () => string): Pick<Turn, "ore" | "holes"> {
  const ore: Turn["ore"] = [];
  const holes: Turn["holes"] = [];
  for (let y = 0; y < HEIGHT; y++) {
    const fields = nextLine().split(" ");
    for (let place = 0; place < fields.length; place += 2) {
      const amount = at(fields, place);
      ore.push(amount === "?" ? null : Number(amount));
      holes.push(fields[place + 1] === "1");
    }
  }
  return { ore, holes };
}

function cargoOf(code: number): Cargo {
  return CARGOES.find((cargo) => CARGO_CODES[cargo] === code) ?? "nothing";
}
