// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.

/** Gives the next line of input. */
declare function readline(): string;

const Type = { MY_ROBOT: 0, OPPONENT_ROBOT: 1, MY_RADAR: 2, MY_TRAP: 3 };
const Cargo = { NOTHING: -1, RADAR: 2, TRAP: 3, ORE: 4 };

interface Cell {
  ore: number | null; // null where none of your radars reaches
  hole: boolean;
}

interface Entity {
  id: number;
  type: number;
  x: number; // a destroyed robot is at -1 -1
  y: number;
  cargo: number;
}

interface Turn {
  myScore: number;
  opponentScore: number;
  grid: Cell[][]; // grid[y][x]
  radarCooldown: number;
  trapCooldown: number;
  entities: Entity[];
}

const readNumbers = (): number[] => readline().split(" ").map(Number);
const [width = 0, height = 0] = readNumbers();

function readRow(): Cell[] {
  const words = readline().split(" ");
  return Array.from({ length: width }, (_, x) => ({
    ore: words[2 * x] === "?" ? null : Number(words[2 * x]),
    hole: words[2 * x + 1] === "1",
  }));
}

function readEntity(): Entity {
  const [id = 0, type = 0, x = 0, y = 0, cargo = 0] = readNumbers();
  return { id, type, x, y, cargo };
}

function readTurn(): Turn {
  const [myScore = 0, opponentScore = 0] = readNumbers();
  const grid = Array.from({ length: height }, readRow);
  const [entityCount = 0, radarCooldown = 0, trapCooldown = 0] = readNumbers();
  const entities = Array.from({ length: entityCount }, readEntity);
  return { myScore, opponentScore, grid, radarCooldown, trapCooldown, entities };
}

while (true) {
  const turn = readTurn();
  const myRobots = turn.entities.filter((entity) => entity.type === Type.MY_ROBOT);

  // Your commands go to stdout, so print anything else to stderr.
  console.error("Score:", turn.myScore);

  // One line for each of your five robots, even a destroyed one:
  // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
  for (const robot of myRobots) {
    if (robot.cargo === Cargo.ORE) {
      console.log(`MOVE 0 ${robot.y}`);
    } else {
      // This only goes for a walk. Try DIG.
      console.log(`MOVE 8 ${robot.y}`);
    }
  }
}
