// Tron: keep moving for longer than your opponent.
package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand"
	"os"
)

const side = 100

type Cell struct{ Row, Column int }

var occupied [side][side]bool

var input = bufio.NewReader(os.Stdin)

// read fills each target from the next word of the input.
func read(targets ...any) {
	_, err := fmt.Fscan(input, targets...)
	if err == io.EOF {
		os.Exit(0) // the match is over
	} else if err != nil {
		panic(err)
	}
}

// readCell reads a cell, and marks it as occupied.
func readCell() Cell {
	var cell Cell
	read(&cell.Row, &cell.Column)
	occupied[cell.Row][cell.Column] = true
	return cell
}

func isFree(cell Cell) bool {
	isOnBoard := cell.Row >= 0 && cell.Row < side && cell.Column >= 0 && cell.Column < side
	return isOnBoard && !occupied[cell.Row][cell.Column]
}

func freeNeighbours(cell Cell) []Cell {
	var cells []Cell
	for _, step := range []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		next := Cell{cell.Row + step.Row, cell.Column + step.Column}
		if isFree(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

func main() {
	me := readCell()
	opponent := readCell()
	var wallCount, zero int
	read(&wallCount, &zero)
	for wall := 0; wall < wallCount; wall++ {
		readCell()
	}

	// The same start then gives the same match.
	random := rand.New(rand.NewSource(int64(me.Row*side + me.Column)))

	// Your moves go to stdout, so print anything else to stderr.
	fmt.Fprintln(os.Stderr, "The opponent starts at", opponent.Row, opponent.Column)

	for {
		occupied[me.Row][me.Column] = true
		choices := freeNeighbours(me)

		// A random walk soon traps itself. Try choosing better.
		if len(choices) > 0 {
			me = choices[random.Intn(len(choices))]
		} else {
			me.Column++ // with nowhere to go, it crashes to the right
		}

		// You speak first, and then hear where your opponent went.
		fmt.Println(me.Row, me.Column)
		opponent = readCell()
	}
}
