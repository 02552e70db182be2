package main

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"math"
	"slices"

	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

// A lesson is a position, with what a search and the rest of the game made of it.
type lesson struct {
	terms      [2][]tally
	guess      int     // the evaluation by the present weights
	chance     float32 // of the mover's winning
	threatened bool
	options    []threats.Option
	chosen     int // among the options, or -1 if the choice means nothing
}

// A tally is how often a term occurs.
type tally struct{ term, count uint16 }

func readLessons(ctx context.Context, in io.Reader) (lessons []lesson, err error) {
	searcher := threats.NewSearcher(gomoku)
	for games := json.NewDecoder(in); games.More(); {
		var g game
		if err := games.Decode(&g); err != nil {
			return nil, err
		}
		chances := g.chances()
		for i, chance := range chances {
			turn := len(g.Marks) - len(chances) + i
			seen, ok := searcher.Observe(ctx, g.Marks[:turn])
			if !ok {
				continue
			}
			l := lesson{guess: seen.Guess, chance: chance, threatened: seen.Threatened, options: slices.Clone(seen.Options), chosen: -1}
			if chance > 0.02 {
				best := cmp.Or(g.Strays[turn], g.Marks[turn])
				l.chosen = slices.IndexFunc(l.options, func(o threats.Option) bool { return o.Space() == best })
			}
			for side := range seen.Terms {
				l.terms[side] = tallies(seen.Terms[side][:])
			}
			lessons = append(lessons, l)
		}
	}
	return lessons, ctx.Err()
}

// chances gives the mover's chance at each scored move. It blends that move's
// score with those that followed, which saw further, and at last with the result.
func (g game) chances() []float32 {
	const hindsight = 0.7
	chances := make([]float32, len(g.Scores))
	later := g.Result
	if len(g.Marks)%2 == 0 {
		later = 1 - later // the second player moved last
	}
	for i, score := range slices.Backward(g.Scores) {
		chances[i] = logistic(float32(score) / threats.ScoreScale)
		if _, strayed := g.Strays[len(g.Marks)-len(g.Scores)+i]; !strayed {
			chances[i] += hindsight * (later - chances[i])
		}
		later = 1 - chances[i]
	}
	return chances
}

func tallies(counts []uint16) (list []tally) {
	for term, count := range counts {
		if count > 0 {
			list = append(list, tally{uint16(term), count})
		}
	}
	return slices.Clone(list)
}

func logistic(x float32) float32 { return 1 / (1 + exp(-x)) }
func exp(x float32) float32      { return float32(math.Exp(float64(x))) }
func ln(x float32) float32       { return float32(math.Log(float64(max(x, 1e-9)))) }
