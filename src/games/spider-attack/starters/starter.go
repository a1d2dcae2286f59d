// Spider Attack: keep the spiders away from your base.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

const Spider, MyHero, OpponentHero = 0, 1, 2 // an entity's type
const NoBase, MyBase, OpponentBase = 0, 1, 2 // the base that a spider is a threat for

type Entity struct {
	ID, Type, X, Y, ShieldLife, IsControlled int
	Health, VX, VY, NearBase, ThreatFor      int // all -1 for a hero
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

func main() {
	var baseX, baseY, heroCount int
	read(&baseX, &baseY, &heroCount)

	for {
		var myHealth, myMana, opponentHealth, opponentMana, entityCount int
		read(&myHealth, &myMana, &opponentHealth, &opponentMana, &entityCount)

		var spiders, myHeroes, opponentHeroes []Entity
		for i := 0; i < entityCount; i++ {
			var e Entity
			read(&e.ID, &e.Type, &e.X, &e.Y, &e.ShieldLife, &e.IsControlled)
			read(&e.Health, &e.VX, &e.VY, &e.NearBase, &e.ThreatFor)
			switch e.Type {
			case Spider:
				spiders = append(spiders, e)
			case MyHero:
				myHeroes = append(myHeroes, e)
			case OpponentHero:
				opponentHeroes = append(opponentHeroes, e)
			}
		}

		// Your commands go to stdout, so print anything else to stderr.
		fmt.Fprintln(os.Stderr, "Spiders in sight:", len(spiders))

		// One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
		for range myHeroes {
			// A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
			fmt.Println("WAIT")
		}
	}
}
