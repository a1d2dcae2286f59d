export const cpp = {
  extension: "cpp",
  before: "int main() {",
  choice: "choices[random() % choices.size()]",
  ada: {
    choice: "pickMove(choices, opponent)",
    functions: `
int roomFrom(Cell start, size_t limit) {
    std::vector<bool> seen(SIDE * SIDE);
    std::vector<Cell> frontier{start};
    for (size_t head = 0; head < frontier.size() && head < limit; head++) {
        for (Cell step : freeNeighbours(frontier[head])) {
            if (seen[step.row * SIDE + step.column]) continue;
            seen[step.row * SIDE + step.column] = true;
            frontier.push_back(step);
        }
    }
    return frontier.size();
}

bool isRisky(Cell target, Cell rival) {
    return abs(target.row - rival.row) + abs(target.column - rival.column) <= 1;
}

Cell pickMove(const std::vector<Cell>& options, Cell rival) {
    Cell best = options[0];
    int bestScore = -1;
    for (Cell option : options) {
        int score = roomFrom(option, 400) * 10 - freeNeighbours(option).size();
        if (isRisky(option, rival)) score /= 2;
        if (score > bestScore) { best = option; bestScore = score; }
    }
    return best;
}`,
  },
  bob: {
    choice: "decide(choices)",
    functions: `
int flood(int y, int x, int stamp, int depth) {
    static int visited[SIDE][SIDE];
    if (depth == 0 || !isFree({y, x}) || visited[y][x] == stamp) return 0;
    visited[y][x] = stamp;
    int count = 1;
    count += flood(y + 1, x, stamp, depth - 1) + flood(y - 1, x, stamp, depth - 1);
    count += flood(y, x + 1, stamp, depth - 1) + flood(y, x - 1, stamp, depth - 1);
    return count;
}

double centrality(Cell spot) {
    double dy = spot.row - SIDE / 2.0, dx = spot.column - SIDE / 2.0;
    return 1.0 / (1.0 + dy * dy + dx * dx);
}

Cell decide(std::vector<Cell> moves) {
    static int stamp = 0;
    int chosen = 0;
    double top = 0;
    for (int i = 0; i < (int)moves.size(); ++i) {
        double value = flood(moves[i].row, moves[i].column, ++stamp, 60) + centrality(moves[i]);
        if (value >= top) top = value, chosen = i;
    }
    return moves[chosen];
}`,
  },
};
