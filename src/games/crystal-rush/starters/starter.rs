// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
#![allow(dead_code, unused_variables)] // it reads more than it uses so far

use std::{io, process};

// An entity's kind.
const MY_ROBOT: i32 = 0;
const OPPONENT_ROBOT: i32 = 1;
const MY_RADAR: i32 = 2;
const MY_TRAP: i32 = 3;

// A robot's cargo.
const NOTHING: i32 = -1;
const RADAR: i32 = 2;
const TRAP: i32 = 3;
const ORE: i32 = 4;

struct Cell {
    ore: Option<i32>, // None where none of your radars reaches
    hole: bool,
}

struct Entity {
    id: i32,
    kind: i32,
    x: i32, // a destroyed robot is at -1 -1
    y: i32,
    cargo: i32,
}

fn main() {
    let [width, height] = read_numbers();

    loop {
        let [my_score, opponent_score] = read_numbers();
        let grid: Vec<Vec<Cell>> = (0..height).map(|_| read_row()).collect(); // grid[y][x]
        let [entity_count, radar_cooldown, trap_cooldown] = read_numbers();
        let entities: Vec<Entity> = (0..entity_count).map(|_| read_entity()).collect();

        // Your commands go to stdout, so print anything else to stderr.
        eprintln!("Score: {}", my_score);

        // One line for each of your five robots, even a destroyed one:
        // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
        for robot in entities.iter().filter(|entity| entity.kind == MY_ROBOT) {
            if robot.cargo == ORE {
                println!("MOVE 0 {}", robot.y);
            } else {
                // This only goes for a walk. Try DIG.
                println!("MOVE 8 {}", robot.y);
            }
        }
    }
}

fn read_row() -> Vec<Cell> {
    let line = read_line();
    let words: Vec<&str> = line.split(' ').collect();
    words
        .chunks(2)
        .map(|pair| Cell {
            ore: pair[0].parse().ok(),
            hole: pair[1] == "1",
        })
        .collect()
}

fn read_entity() -> Entity {
    let [id, kind, x, y, cargo] = read_numbers();
    Entity {
        id,
        kind,
        x,
        y,
        cargo,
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
