export const go = {
  extension: "go",
  before: "func main() {",
  choice: "choices[random.Intn(len(choices))]",
  ada: {
    choice: "pickMove(choices, opponent)",
    functions: `
func roomFrom(start Cell, limit int) int {
	seen := map[Cell]bool{start: true}
	frontier := []Cell{start}
	for len(frontier) > 0 && len(seen) < limit {
		for _, step := range freeNeighbours(frontier[0]) {
			if !seen[step] {
				seen[step] = true
				frontier = append(frontier, step)
			}
		}
		frontier = frontier[1:]
	}
	return len(seen)
}

func isRisky(target, rival Cell) bool {
	down, right := target.Row-rival.Row, target.Column-rival.Column
	return down*down+right*right <= 1
}

func pickMove(options []Cell, rival Cell) Cell {
	best, bestScore := options[0], -1
	for _, option := range options {
		score := roomFrom(option, 400)*10 - len(freeNeighbours(option))
		if isRisky(option, rival) {
			score /= 2
		}
		if score > bestScore {
			best, bestScore = option, score
		}
	}
	return best
}`,
  },
  bob: {
    choice: "decide(choices)",
    functions: `
func flood(spot Cell, visited *[side][side]bool, depth int) (count int) {
	if depth == 0 || visited[spot.Row][spot.Column] {
		return
	}
	visited[spot.Row][spot.Column] = true
	for _, next := range freeNeighbours(spot) {
		count += flood(next, visited, depth-1)
	}
	return count + 1
}

func centrality(spot Cell) float64 {
	dy := float64(spot.Row - side/2)
	dx := float64(spot.Column - side/2)
	return 1 / (1 + dy*dy + dx*dx)
}

func decide(moves []Cell) Cell {
	values := make([]float64, len(moves))
	chosen := 0
	for i := 0; i < len(moves); i++ {
		values[i] = float64(flood(moves[i], new([side][side]bool), 60)) + centrality(moves[i])
		if values[i] > values[chosen] {
			chosen = i
		}
	}
	return moves[chosen]
}`,
  },
};
