// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
// readline() gives the next line of input.

const readNumbers = () => readline().split(" ").map(Number);
const [width, height, player] = readNumbers();
console.error("I start", player === 1 ? "bottom left" : "top right");

// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
function neighbours(x, y) {
  const left = x - 1 + (y % 2);
  const around = [
    { x: x - 1, y },
    { x: x + 1, y },
    { x: left, y: y - 1 },
    { x: left + 1, y: y - 1 },
    { x: left, y: y + 1 },
    { x: left + 1, y: y + 1 },
  ];
  return around.filter(({ x, y }) => y >= 0 && y < height && x >= 0 && x < width - (y % 2));
}

function readTurn() {
  // board[y][x] is "1" to "9" for an unowned cell, "A" for yours, "B" for theirs, "#" for a wall.
  const board = Array.from({ length: height }, () => readline());
  const [myColour, opponentColour, myCells, opponentCells] = readNumbers();
  const legalColours = readline().split(" "); // as text, like the board
  return { board, myColour, opponentColour, myCells, opponentCells, legalColours };
}

while (true) {
  const turn = readTurn();

  // Your answer goes to stdout, so print anything else to stderr.
  const nearCentre = neighbours(23, 10).map(({ x, y }) => turn.board[y][x]);
  console.error("Around the centre:", nearCentre.join(" "));

  // This takes the first legal colour. Use neighbours() to find the one that gains most cells.
  console.log(turn.legalColours[0]);
}
