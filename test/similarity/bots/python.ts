export const python = {
  extension: "py",
  before: "me = read_pair()",
  choice: "random.choice(choices)",
  ada: {
    choice: "pick_move(choices, opponent)",
    functions: `
def room_from(start, limit):
    seen = {start}
    frontier = [start]
    while frontier and len(seen) < limit:
        current = frontier.pop(0)
        for step in free_neighbours(current):
            if step not in seen:
                seen.add(step)
                frontier.append(step)
    return len(seen)

def is_risky(target, rival):
    return abs(target[0] - rival[0]) + abs(target[1] - rival[1]) <= 1

def pick_move(options, rival):
    best, best_score = None, -1
    for option in options:
        score = room_from(option, 400) * 10 - len(free_neighbours(option))
        if is_risky(option, rival):
            score //= 2
        if score > best_score:
            best, best_score = option, score
    return best`,
  },
  bob: {
    choice: "decide(me, choices)",
    functions: `
def flood(origin):
    visited = set()
    stack = [origin]
    count = 0
    while len(stack) > 0:
        spot = stack.pop()
        if spot in visited or count > 900:
            continue
        visited.add(spot)
        count += 1
        stack.extend(free_neighbours(spot))
    return count

def centrality(spot):
    middle = SIDE // 2
    return -((spot[0] - middle) ** 2 + (spot[1] - middle) ** 2)

def decide(head, moves):
    sizes = {move: flood(move) for move in moves}
    largest = max(sizes.values())
    roomy = [move for move in moves if sizes[move] == largest]
    if largest < 900:
        return min(roomy, key=lambda move: len(free_neighbours(move)))
    return sorted(roomy, key=centrality)[-1]`,
  },
};
