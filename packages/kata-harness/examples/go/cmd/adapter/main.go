// For each line of pin counts, such as "10 7 3 ...", this prints the game's score.
// Go cannot import a package main: if yours is one, use this as its main function.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"bowling" // Your package, by the module's name in go.mod.
)

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		game := bowling.Game{}
		for _, word := range strings.Fields(lines.Text()) {
			pins, err := strconv.Atoi(word)
			if err != nil {
				panic(err)
			}
			game.Roll(pins)
		}
		fmt.Println(game.Score())
	}
}
