// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
#![allow(dead_code, unused_variables)] // it reads more than it uses so far

use std::{io, process};

/// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
fn neighbours(board: &[Vec<char>], x: usize, y: usize) -> Vec<(usize, usize)> {
    // A step off the top or the left wraps round to a huge number, which is off the board too.
    let (above, left) = (y.wrapping_sub(1), (x + y % 2).wrapping_sub(1));
    let right = x + y % 2;
    let mut around = vec![(x.wrapping_sub(1), y), (x + 1, y)];
    around.extend([(left, above), (right, above), (left, y + 1), (right, y + 1)]);
    around.retain(|&(x, y)| y < board.len() && x < board[y].len());
    around
}

fn main() {
    let [width, height, player] = read_numbers(); // player 1 starts bottom left, 2 top right

    loop {
        // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
        // and '#' for a wall.
        let board: Vec<Vec<char>> = (0..height).map(|_| read_line().chars().collect()).collect();
        let [my_colour, opponent_colour, my_cells, opponent_cells] = read_numbers();
        let legal_colours: Vec<char> = read_line().replace(' ', "").chars().collect();

        // Your answer goes to stdout, so print anything else to stderr.
        eprintln!("Cells: {} to {}", my_cells, opponent_cells);

        // This takes the first legal colour. Use neighbours() to find the one that gains most.
        println!("{}", legal_colours[0]);
    }
}

fn read_numbers<const N: usize>() -> [i32; N] {
    let line = read_line();
    let numbers: Vec<i32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    numbers.try_into().unwrap()
}

fn read_line() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap() == 0 {
        process::exit(0); // the match is over
    }
    line.trim_end().to_string()
}
