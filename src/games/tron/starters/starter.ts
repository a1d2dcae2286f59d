// Tron: keep moving for longer than your opponent.

/** Gives the next line of input. */
declare function readline(): string;

type Cell = [row: number, column: number];

const SIDE = 100;
const occupied = new Set<number>();

function readPair(): [number, number] {
  const [first = 0, second = 0] = readline().split(" ").map(Number);
  return [first, second];
}

function occupy([row, column]: Cell): void {
  occupied.add(row * SIDE + column);
}

function isFree([row, column]: Cell): boolean {
  const isOnBoard = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
  return isOnBoard && !occupied.has(row * SIDE + column);
}

function freeNeighbours([row, column]: Cell): Cell[] {
  const around: Cell[] = [
    [row, column + 1],
    [row + 1, column],
    [row, column - 1],
    [row - 1, column],
  ];
  return around.filter(isFree);
}

let me = readPair();
let opponent = readPair();
const [wallCount] = readPair();
for (let wall = 0; wall < wallCount; wall++) occupy(readPair());

// Unlike Math.random, this gives the same match from the same start.
let seed = me[0] * SIDE + me[1] + 1;
function randomBelow(bound: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}

// Your moves go to stdout, so print anything else to stderr.
console.error("Starting at", me);

while (true) {
  occupy(me);
  occupy(opponent);
  const choices = freeNeighbours(me);

  // A random walk soon traps itself. Try choosing better.
  // With nowhere to go, it crashes to the right.
  me = choices[randomBelow(choices.length)] ?? [me[0], me[1] + 1];

  // You speak first, and then hear where your opponent went.
  console.log(me.join(" "));
  opponent = readPair();
}
