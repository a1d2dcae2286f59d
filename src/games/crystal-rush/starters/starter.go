// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
)

const MyRobot, OpponentRobot, MyRadar, MyTrap = 0, 1, 2, 3 // an entity's type
const Nothing, Radar, Trap, Ore = -1, 2, 3, 4              // a robot's cargo
const Unknown = -1

type Cell struct {
	Ore  int // Unknown where none of your radars reaches
	Hole bool
}

type Entity struct {
	ID, Type, X, Y, Cargo int // a destroyed robot is at -1 -1
}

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

func readCell() Cell {
	var word string
	var hole bool
	read(&word, &hole)
	if ore, err := strconv.Atoi(word); err == nil {
		return Cell{ore, hole}
	}
	return Cell{Unknown, hole}
}

func main() {
	var width, height int
	read(&width, &height)

	for {
		var myScore, opponentScore int
		read(&myScore, &opponentScore)

		grid := make([][]Cell, height) // grid[y][x]
		for y := range grid {
			grid[y] = make([]Cell, width)
			for x := range grid[y] {
				grid[y][x] = readCell()
			}
		}

		var entityCount, radarCooldown, trapCooldown int
		read(&entityCount, &radarCooldown, &trapCooldown)
		var myRobots, others []Entity
		for i := 0; i < entityCount; i++ {
			var e Entity
			read(&e.ID, &e.Type, &e.X, &e.Y, &e.Cargo)
			if e.Type == MyRobot {
				myRobots = append(myRobots, e)
			} else {
				others = append(others, e)
			}
		}

		// Your commands go to stdout, so print anything else to stderr.
		fmt.Fprintln(os.Stderr, "Score:", myScore)

		// One line for each of your five robots, even a destroyed one:
		// WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
		for _, robot := range myRobots {
			if robot.Cargo == Ore {
				fmt.Println("MOVE", 0, robot.Y)
			} else {
				// This only goes for a walk. Try DIG.
				fmt.Println("MOVE", 8, robot.Y)
			}
		}
	}
}
