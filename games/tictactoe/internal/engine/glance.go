package engine

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// glance is what a player sees in an empty space without looking ahead.
type glance struct {
	space        tictactoe.Space
	wins, blocks bool
	// What a mark here does for the player's lines, and against the opponent's.
	attack, defence float64
}

// carelessMove builds its own lines, loosely, and pays the opponent little heed.
func carelessMove(state tictactoe.State, random *rand.Rand) games.Move {
	noticesThreat := random.IntN(2) == 0
	return topRated(state, func(g glance) float64 {
		switch {
		case g.wins:
			return math.Inf(1)
		case g.blocks && noticesThreat:
			return math.MaxFloat64
		}
		return math.Log(2+g.attack) * random.Float64()
	})
}

// greedyMove takes the space that matters most to both players, or one nearly as good.
func greedyMove(state tictactoe.State, random *rand.Rand) games.Move {
	return topRated(state, func(g glance) float64 {
		switch {
		case g.wins:
			return math.Inf(1)
		case g.blocks:
			return math.MaxFloat64
		}
		return (g.attack + g.defence) * (1 + random.Float64())
	})
}

func topRated(state tictactoe.State, rate func(glance) float64) games.Move {
	type rated struct {
		space  tictactoe.Space
		rating float64
	}
	var moves []rated
	for space := range spaces(state.Game()) {
		if state.At(space) == tictactoe.Empty {
			moves = append(moves, rated{space, rate(glanceAt(state, space))})
		}
	}
	return slices.MaxFunc(moves, func(a, b rated) int { return cmp.Compare(a.rating, b.rating) }).space.Move()
}

// glanceAt weighs every line through a space that a player could still finish.
func glanceAt(state tictactoe.State, space tictactoe.Space) glance {
	const growth = 4 // how much more a line is worth for each mark in it
	own, other := tictactoe.X, tictactoe.O
	if state.Next() != games.First {
		own, other = other, own
	}
	game, g := state.Game(), glance{space: space}
	for _, step := range [...]tictactoe.Space{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
		along := func(n int) tictactoe.Space {
			return tictactoe.Space{X: space.X + n*step.X, Y: space.Y + n*step.Y}
		}
		for start := 1 - game.Win; start <= 0; start++ {
			if !onBoard(game, along(start)) || !onBoard(game, along(start+game.Win-1)) {
				continue
			}
			var held [tictactoe.O + 1]int
			for i := range game.Win {
				held[state.At(along(start+i))]++
			}
			if held[other] == 0 {
				g.attack += math.Pow(growth, float64(held[own]))
				g.wins = g.wins || held[own] == game.Win-1
			}
			if held[own] == 0 {
				g.defence += math.Pow(growth, float64(held[other]))
				g.blocks = g.blocks || held[other] == game.Win-1
			}
		}
	}
	return g
}

func onBoard(game tictactoe.Game, space tictactoe.Space) bool {
	return space.X >= 1 && space.X <= game.Width && space.Y >= 1 && space.Y <= game.Height
}

func spaces(game tictactoe.Game) iter.Seq[tictactoe.Space] {
	return func(yield func(tictactoe.Space) bool) {
		for i := range game.Width * game.Height {
			if !yield(tictactoe.Space{X: i%game.Width + 1, Y: i/game.Width + 1}) {
				return
			}
		}
	}
}

func marksOn(state tictactoe.State) int {
	game := state.Game()
	return game.Width*game.Height - len(state.Moves(state.Next()))
}
