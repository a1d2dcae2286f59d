// Tetris: steer each piece so that rows fill up and vanish.

/** Gives the next line of input. */
declare function readline(): string;

interface Piece {
  letter: string;
  position: number; // the column of the piece's left edge, from 1
}

// In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
// From Wood 1 on, the piece's letter comes first: "T 4".
function parsePiece(line: string): Piece {
  const [first = "", second] = line.split(" ");
  if (second === undefined) return { letter: "O", position: Number(first) };
  return { letter: first, position: Number(second) };
}

function shifts(from: number, to: number): string {
  return (to < from ? "shift_left " : "shift_right ").repeat(Math.abs(to - from));
}

// The line "0" says that the game is over.
for (let line = readline(); line !== "0"; line = readline()) {
  const piece = parsePiece(line);

  // Your commands go to stdout, so print anything else to stderr.
  console.error("Piece", piece.letter, "at", piece.position);

  // One line of commands: shift_left, shift_right and rotate.
  // This piles everything up against the left wall. Try a different column for each piece.
  console.log(shifts(piece.position, 1));
}
