// Tron: keep moving for longer than your opponent.
use std::collections::HashSet;
use std::{io, process};

const SIDE: i32 = 100;

/// A row and a column.
type Cell = (i32, i32);

fn free_neighbours((row, column): Cell, occupied: &HashSet<Cell>) -> Vec<Cell> {
    let is_on_board = |(row, column): Cell| (0..SIDE).contains(&row) && (0..SIDE).contains(&column);
    [(0, 1), (1, 0), (0, -1), (-1, 0)]
        .iter()
        .map(|(down, right)| (row + down, column + right))
        .filter(|&cell| is_on_board(cell) && !occupied.contains(&cell))
        .collect()
}

fn main() {
    let mut me = read_pair();
    let mut opponent = read_pair();
    let (wall_count, _) = read_pair();
    let mut occupied: HashSet<Cell> = (0..wall_count).map(|_| read_pair()).collect();

    // A small random generator. The same start gives the same match.
    let mut seed = (me.0 * SIDE + me.1 + 1) as usize;
    let mut random_below = |bound: usize| {
        seed = seed * 48271 % 2147483647;
        seed % bound
    };

    // Your moves go to stdout, so print anything else to stderr.
    eprintln!("Starting at {:?}", me);

    loop {
        occupied.extend([me, opponent]);
        let choices = free_neighbours(me, &occupied);

        // A random walk soon traps itself. Try choosing better.
        me = match choices.len() {
            0 => (me.0, me.1 + 1), // with nowhere to go, it crashes to the right
            count => choices[random_below(count)],
        };

        // You speak first, and then hear where your opponent went.
        println!("{} {}", me.0, me.1);
        opponent = read_pair();
    }
}

fn read_pair() -> (i32, i32) {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap() == 0 {
        process::exit(0); // the match is over
    }
    let (first, second) = line.trim_end().split_once(' ').unwrap();
    (first.parse().unwrap(), second.parse().unwrap())
}
