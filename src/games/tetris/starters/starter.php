<?php
// Tetris: steer each piece so that rows fill up and vanish.

while (true) {
    $line = fgets(STDIN);
    if ($line === false || trim($line) === '0') {
        break; // the game is over
    }

    // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
    // From Wood 1 on, the piece's letter comes first: "T 4".
    $words = explode(' ', trim($line));
    $letter = count($words) === 2 ? $words[0] : 'O';
    $position = (int) end($words); // the column of the piece's left edge, from 1

    // Your commands go to stdout, so print anything else to stderr.
    fwrite(STDERR, "Piece $letter at $position\n");

    // This piles everything up against the left wall. Try a different column for each piece.
    $column = 1;

    // One line of commands: shift_left, shift_right and rotate.
    $shift = $column < $position ? 'shift_left ' : 'shift_right ';
    echo str_repeat($shift, abs($column - $position)) . "\n";
    flush();
}
