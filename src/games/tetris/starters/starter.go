// Tetris: steer each piece so that rows fill up and vanish.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() && input.Text() != "0" { // "0" says that the game is over
		// In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
		// From Wood 1 on, the piece's letter comes first: "T 4".
		words := strings.Fields(input.Text())
		letter := "O"
		if len(words) == 2 {
			letter, words = words[0], words[1:]
		}
		position, _ := strconv.Atoi(words[0]) // the column of the piece's left edge, from 1

		// Your commands go to stdout, so print anything else to stderr.
		fmt.Fprintln(os.Stderr, "Piece", letter, "at", position)

		// This piles everything up against the left wall. Try a different column for each piece.
		column := 1

		// One line of commands: shift_left, shift_right and rotate.
		if column < position {
			fmt.Println(strings.Repeat("shift_left ", position-column))
		} else {
			fmt.Println(strings.Repeat("shift_right ", column-position))
		}
	}
}
