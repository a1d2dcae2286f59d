// Tron: keep moving for longer than your opponent. A cell is [row, column].

const SIDE = 100;
const occupied = new Set();

const readPair = () => readline().split(" ").map(Number);
const occupy = ([row, column]) => occupied.add(row * SIDE + column);

function isFree([row, column]) {
  const isOnBoard = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
  return isOnBoard && !occupied.has(row * SIDE + column);
}

function freeNeighbours([row, column]) {
  const around = [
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
function randomBelow(bound) {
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
