// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type Point struct{ X, Y int }

var width, height int

// neighbours gives the cells that touch (x, y).
// Odd rows sit half a cell to the right, and are one shorter.
func neighbours(x, y int) []Point {
	left := x - 1 + y%2
	around := []Point{
		{x - 1, y}, {x + 1, y},
		{left, y - 1}, {left + 1, y - 1},
		{left, y + 1}, {left + 1, y + 1},
	}
	var onBoard []Point
	for _, p := range around {
		if p.Y >= 0 && p.Y < height && p.X >= 0 && p.X < width-p.Y%2 {
			onBoard = append(onBoard, p)
		}
	}
	return onBoard
}

var input = bufio.NewScanner(os.Stdin)

func readLine() string {
	if !input.Scan() {
		os.Exit(0) // the match is over
	}
	return input.Text()
}

func main() {
	var player int // player 1 starts bottom left, 2 top right
	fmt.Sscan(readLine(), &width, &height, &player)

	for {
		// board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
		// and '#' for a wall.
		board := make([]string, height)
		for y := range board {
			board[y] = readLine()
		}

		var myColour, opponentColour, myCells, opponentCells int
		fmt.Sscan(readLine(), &myColour, &opponentColour, &myCells, &opponentCells)
		legalColours := []byte(strings.ReplaceAll(readLine(), " ", "")) // like the board

		// Your answer goes to stdout, so print anything else to stderr.
		fmt.Fprintln(os.Stderr, "Cells:", myCells, "to", opponentCells)

		// This takes the first legal colour. Use neighbours() to find the one that gains most.
		fmt.Printf("%c\n", legalColours[0])
	}
}
