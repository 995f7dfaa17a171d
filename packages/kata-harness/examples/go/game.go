// Package bowling is a right solution, for the adapter in cmd/adapter to call.
package bowling

// Game is one bowler's game.
type Game struct {
	balls []int
}

// Roll notes the pins that a ball knocked down.
func (game *Game) Roll(pins int) {
	game.balls = append(game.balls, pins)
}

// Score gives the total of a finished game.
func (game *Game) Score() int {
	total := 0
	rest := game.balls
	for frame := 0; frame < 10; frame++ {
		total += rest[0] + rest[1]
		if rest[0]+rest[1] >= 10 {
			total += rest[2]
		}
		if rest[0] == 10 {
			rest = rest[1:]
		} else {
			rest = rest[2:]
		}
	}
	return total
}
