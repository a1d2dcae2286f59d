export const rust = {
  extension: "rs",
  before: "fn main() {",
  choice: "choices[random_below(count)]",
  ada: {
    choice: "pick_move(&choices, opponent, &occupied)",
    functions: `
fn room_from(start: Cell, limit: usize, walls: &HashSet<Cell>) -> usize {
    let mut seen = HashSet::from([start]);
    let mut frontier = vec![start];
    while !frontier.is_empty() && seen.len() < limit {
        for step in free_neighbours(frontier.remove(0), walls) {
            if seen.insert(step) { frontier.push(step); }
        }
    }
    seen.len()
}

fn is_risky(target: Cell, rival: Cell) -> bool {
    (target.0 - rival.0).abs() + (target.1 - rival.1).abs() <= 1
}

fn pick_move(options: &[Cell], rival: Cell, walls: &HashSet<Cell>) -> Cell {
    let (mut best, mut best_score) = (options[0], 0);
    for &option in options {
        let mut score = room_from(option, 400, walls) * 10 - free_neighbours(option, walls).len();
        if is_risky(option, rival) { score /= 2; }
        if score > best_score { best = option; best_score = score; }
    }
    best
}`,
  },
  bob: {
    choice: "decide(&choices, &occupied)",
    functions: `
fn flood(spot: Cell, taken: &mut HashSet<Cell>, depth: u32) -> i32 {
    if depth == 0 || taken.contains(&spot) {
        return 0;
    }
    taken.insert(spot);
    let around = free_neighbours(spot, taken);
    1 + around.into_iter().map(|next| flood(next, taken, depth - 1)).sum::<i32>()
}

fn centrality((y, x): Cell) -> i32 {
    -((y - SIDE / 2).pow(2) + (x - SIDE / 2).pow(2))
}

fn decide(moves: &Vec<Cell>, taken: &HashSet<Cell>) -> Cell {
    let rate = |spot: &&Cell| (flood(**spot, &mut taken.clone(), 60), centrality(**spot));
    match moves.iter().max_by_key(rate) {
        Some(spot) => *spot,
        None => unreachable!("there is always a move"),
    }
}`,
  },
};
