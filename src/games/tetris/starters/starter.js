// Tetris: steer each piece so that rows fill up and vanish.
// readline() gives the next line of input.

while (true) {
  const words = readline().split(" ");
  if (words[0] === "0") break; // the game is over

  // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
  // From Wood 1 on, the piece's letter comes first: "T 4".
  const letter = words.length === 2 ? words[0] : "O";
  const position = Number(words.at(-1)); // the column of the piece's left edge, from 1

  // Your commands go to stdout, so print anything else to stderr.
  console.error("Piece", letter, "at", position);

  // This piles everything up against the left wall. Try a different column for each piece.
  const column = 1;

  // One line of commands: shift_left, shift_right and rotate.
  const shift = column < position ? "shift_left " : "shift_right ";
  console.log(shift.repeat(Math.abs(column - position)));
}
