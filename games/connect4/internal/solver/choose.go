package solver

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
)

// The levels, from the weakest up.
const (
	Easy   = "easy"
	Medium = "medium"
	Hard   = "hard"
	Best   = "best"
)

// guesser is a level that looks ahead and proves nothing.
type guesser struct {
	depth int
	// noise is the most that chance adds to a score, so that games differ.
	noise int
	// missesOneIn is how often it overlooks a loss that it could have seen. Zero is never.
	missesOneIn int
}

var guessers = map[string]guesser{
	Easy:   {depth: 1, noise: 40, missesOneIn: 3},
	Medium: {depth: 2, noise: 16},
	Hard:   {depth: 8, noise: 4},
}

// Choose picks a move at a level. The same seed and position give the same move.
// When ctx ends, [Best] stops proving and plays its guess.
func Choose(ctx context.Context, state connect4.State, level string, seed uint64) (games.Move, error) {
	if state.Outcome().Over {
		return "", games.ErrOver
	}
	p := positionOf(state)
	if level == Best {
		return evaluate(ctx, p, toMove).Best, nil
	}
	g, found := guessers[level]
	if !found {
		return "", fmt.Errorf("four in a row has no level %q", level)
	}
	return g.choose(p, rand.New(rand.NewPCG(seed, uint64(p.key())))).drop(), nil
}

func (g guesser) choose(p position, chance *rand.Rand) cells {
	careless := g.missesOneIn > 0 && chance.IntN(g.missesOneIn) == 0
	scored := p.scoreMoves(g.depth)
	for i := range scored {
		m := &scored[i]
		if careless && m.score <= -wonScore {
			m.score = -p.play(m.move).guess()
		}
		if -wonScore < m.score && m.score < wonScore {
			m.score += chance.IntN(g.noise + 1)
		}
	}
	return topMove(scored).move
}
