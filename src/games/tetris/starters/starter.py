# Tetris: steer each piece so that rows fill up and vanish.
import sys

while True:
    words = input().split()
    if words == ["0"]:  # the game is over
        break

    # In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
    # From Wood 1 on, the piece's letter comes first: "T 4".
    letter = words[0] if len(words) == 2 else "O"
    position = int(words[-1])  # the column of the piece's left edge, from 1

    # Your commands go to stdout, so print anything else to stderr.
    print("Piece", letter, "at", position, file=sys.stderr)

    # This piles everything up against the left wall. Try a different column for each piece.
    column = 1

    # One line of commands: shift_left, shift_right and rotate.
    shift = "shift_left" if column < position else "shift_right"
    print(" ".join([shift] * abs(column - position)), flush=True)
