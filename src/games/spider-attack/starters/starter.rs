// Spider Attack: keep the spiders away from your base.
#![allow(dead_code, unused_variables)] // it reads more than it uses so far

use std::{io, process};

// An entity's kind.
const SPIDER: i32 = 0;
const MY_HERO: i32 = 1;
const OPPONENT_HERO: i32 = 2;

// The base that a spider is a threat for.
const NO_BASE: i32 = 0;
const MY_BASE: i32 = 1;
const OPPONENT_BASE: i32 = 2;

struct Entity {
    id: i32,
    kind: i32,
    x: i32,
    y: i32,
    shield_life: i32,
    is_controlled: i32,
    // For a hero, the rest are -1.
    health: i32,
    vx: i32,
    vy: i32,
    near_base: i32,
    threat_for: i32,
}

fn main() {
    let [base_x, base_y] = read_numbers();
    let [hero_count] = read_numbers();

    loop {
        let [my_health, my_mana] = read_numbers();
        let [opponent_health, opponent_mana] = read_numbers();
        let [entity_count] = read_numbers();
        let entities: Vec<Entity> = (0..entity_count).map(|_| read_entity()).collect();
        let spiders: Vec<&Entity> = entities.iter().filter(|e| e.kind == SPIDER).collect();
        let my_heroes: Vec<&Entity> = entities.iter().filter(|e| e.kind == MY_HERO).collect();

        // Your commands go to stdout, so print anything else to stderr.
        eprintln!("Spiders in sight: {}", spiders.len());

        // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
        for hero in my_heroes {
            // A hero hits the spiders near it by itself.
            // Try a MOVE to one that threatens your base.
            println!("WAIT");
        }
    }
}

fn read_entity() -> Entity {
    let [id, kind, x, y, shield_life, is_controlled, health, vx, vy, near_base, threat_for] =
        read_numbers();
    Entity {
        id,
        kind,
        x,
        y,
        shield_life,
        is_controlled,
        health,
        vx,
        vy,
        near_base,
        threat_for,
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
