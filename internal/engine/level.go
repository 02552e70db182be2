package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games"
)

// Level is how well the computer plays.
type Level string

// The levels. Above Easy, none misses a win in one or fails to block one.
const (
	Easy   Level = "easy"   // plays near the action, and overlooks things
	Medium Level = "medium" // judges the board as it stands, without looking ahead
	Hard   Level = "hard"   // looks a few moves ahead
	Best   Level = "best"   // thinks for up to a second, and is perfect where it finds a proof
)

// Levels lists the levels from the weakest up.
var Levels = []Level{Easy, Medium, Hard, Best}

// ParseLevel reads a level's name in any case. Anything else gets a games.Refusal.
func ParseLevel(text string) (Level, error) {
	level := Level(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(Levels, level) {
		return "", errNoSuchLevel()
	}
	return level, nil
}

func errNoSuchLevel() error {
	return games.Refusal(fmt.Sprintf("There is no such level. Choose %s, %s, %s or %s.", Easy, Medium, Hard, Best))
}
