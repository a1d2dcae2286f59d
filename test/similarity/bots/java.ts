export const java = {
  extension: "java",
  before: "    public static void main(",
  choice: "choices.get(random.nextInt(choices.size()))",
  ada: {
    choice: "pickMove(choices, opponent)",
    functions: `
static int roomFrom(Cell start, int limit) {
    boolean[] seen = new boolean[SIDE * SIDE];
    List<Cell> frontier = new ArrayList<>(List.of(start));
    for (int head = 0; head < frontier.size() && head < limit; head++) {
        for (Cell step : frontier.get(head).freeNeighbours()) {
            if (seen[step.row * SIDE + step.column]) continue;
            seen[step.row * SIDE + step.column] = true;
            frontier.add(step);
        }
    }
    return frontier.size();
}

static boolean isRisky(Cell target, Cell rival) {
    return Math.abs(target.row - rival.row) + Math.abs(target.column - rival.column) <= 1;
}

static Cell pickMove(List<Cell> options, Cell rival) {
    Cell best = null;
    int bestScore = -1;
    for (Cell option : options) {
        int score = roomFrom(option, 400) * 10 - option.freeNeighbours().size();
        if (isRisky(option, rival)) score /= 2;
        if (score > bestScore) { best = option; bestScore = score; }
    }
    return best;
}`,
  },
  bob: {
    choice: "decide(choices)",
    functions: `
static int flood(Cell spot, boolean[][] visited, int depth) {
    if (depth == 0 || visited[spot.row][spot.column]) return 0;
    visited[spot.row][spot.column] = true;
    return 1 + spot.freeNeighbours().stream().mapToInt(next -> flood(next, visited, depth - 1)).sum();
}

static double centrality(Cell spot) {
    double dy = spot.row - SIDE / 2.0, dx = spot.column - SIDE / 2.0;
    return 1.0 / (1.0 + dy * dy + dx * dx);
}

static Cell decide(List<Cell> moves) {
    double[] values = new double[moves.size()];
    int chosen = 0;
    for (int i = 0; i < values.length; i++) {
        values[i] = flood(moves.get(i), new boolean[SIDE][SIDE], 60) + centrality(moves.get(i));
        chosen = values[i] > values[chosen] ? i : chosen;
    }
    return moves.get(chosen);
}`,
  },
};
