// Tetris: steer each piece so that rows fill up and vanish.
use std::io::{self, BufRead};

fn main() {
    for line in io::stdin().lock().lines() {
        let line = line.unwrap();
        if line == "0" {
            break; // the game is over
        }

        // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
        // From Wood 1 on, the piece's letter comes first: "T 4".
        let (letter, position) = line.split_once(' ').unwrap_or(("O", &line));
        let position: usize = position.parse().unwrap(); // the column of its left edge, from 1

        // Your commands go to stdout, so print anything else to stderr.
        eprintln!("Piece {} at {}", letter, position);

        // This piles everything up against the left wall. Try a different column for each piece.
        let column = 1;

        // One line of commands: shift_left, shift_right and rotate.
        if column < position {
            println!("{}", "shift_left ".repeat(position - column));
        } else {
            println!("{}", "shift_right ".repeat(column - position));
        }
    }
}
