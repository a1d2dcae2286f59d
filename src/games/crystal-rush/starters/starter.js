// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
// readline() gives the next line of input.

const Type = { MY_ROBOT: 0, OPPONENT_ROBOT: 1, MY_RADAR: 2, MY_TRAP: 3 };
const Cargo = { NOTHING: -1, RADAR: 2, TRAP: 3, ORE: 4 };

const readNumbers = () => readline().split(" ").map(Number);
const [width, height] = readNumbers();

function readRow() {
  const words = readline().split(" ");
  return Array.from({ length: width }, (_, x) => ({
    ore: words[2 * x] === "?" ? null : Number(words[2 * x]), // null: no radar of yours reaches
    hole: words[2 * x + 1] === "1",
  }));
}

function readEntity() {
  const [id, type, x, y, cargo] = readNumbers();
  return { id, type, x, y, cargo }; // a destroyed robot is at -1 -1
}

function readTurn() {
  const [myScore, opponentScore] = readNumbers();
  const grid = Array.from({ length: height }, readRow); // grid[y][x]
  const [entityCount, radarCooldown, trapCooldown] = readNumbers();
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
