export const javascript = {
  extension: "js",
  before: "let me = readPair();",
  choice: "choices[randomBelow(choices.length)]",
  ada: {
    choice: "pickMove(choices, opponent)",
    functions: `
function roomFrom(start, limit) {
  const seen = new Set([start.join()]);
  const frontier = [start];
  while (frontier.length > 0 && seen.size < limit) {
    for (const step of freeNeighbours(frontier.shift())) {
      if (seen.has(step.join())) continue;
      seen.add(step.join());
      frontier.push(step);
    }
  }
  return seen.size;
}

function isRisky(target, rival) {
  return Math.abs(target[0] - rival[0]) + Math.abs(target[1] - rival[1]) <= 1;
}

function pickMove(options, rival) {
  let best;
  let bestScore = -1;
  for (const option of options) {
    let score = roomFrom(option, 400) * 10 - freeNeighbours(option).length;
    if (isRisky(option, rival)) score /= 2;
    if (score > bestScore) [best, bestScore] = [option, score];
  }
  return best;
}`,
  },
  bob: {
    choice: "decide(choices)",
    functions: `
function flood(origin) {
  const visited = {};
  const stack = [origin];
  let count = 0;
  while (stack.length && count < 900) {
    const [y, x] = stack.pop();
    if (!visited[y * SIDE + x]) {
      visited[y * SIDE + x] = true;
      count++;
      stack.push(...freeNeighbours([y, x]));
    }
  }
  return count;
}

function centrality([y, x]) {
  return -Math.hypot(y - SIDE / 2, x - SIDE / 2);
}

function decide(moves) {
  const rated = moves.map((move) => ({ move, size: flood(move) }));
  rated.sort((a, b) => b.size - a.size || centrality(b.move) - centrality(a.move));
  return rated.length === 0 ? undefined : rated[0].move;
}`,
  },
};
