package threats

import (
	"context"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// An Observation is all that [Weights] see of a position. It is for the tuner.
type Observation struct {
	Terms      [2][TermCount]uint16 // how often the evaluation meets each
	Guess      int
	Threatened bool
	Options    []Option
}

// An Option is a move, as an [Order] sees it.
type Option struct {
	cell    cell
	Terms   [2]*[10]uint8
	Offsets [2]uint8
}

// Space is where the move is made.
func (o Option) Space() tictactoe.Space { return o.cell.space() }

// Observe returns false for a position that is never weighed, because fours decide it.
func (s *Searcher) Observe(ctx context.Context, marks []tictactoe.Space) (Observation, bool) {
	s.begin(ctx, marks, Limits{})
	if s.has(0, winning) || s.has(1, winning) || s.winByFours(noCell, maxFours) > 0 {
		return Observation{}, false
	}
	set, threatened := s.candidates()
	set = s.nearest(&set)
	seen := Observation{Guess: s.evaluate(s.judgement), Threatened: threatened}
	for c := range s.empty.all {
		option := Option{cell: c}
		for side := range 2 {
			pattern, from, to := s.spots[c].patterns[s.mover^side], s.recent[side].space(), c.space()
			entry := &s.catalog.entries[pattern.number()]
			option.Terms[side], option.Offsets[side] = &entry.terms, offsetNumber(to.X-from.X, to.Y-from.Y)
			if entry.counts() {
				for _, term := range entry.terms {
					seen.Terms[side][term]++
				}
			}
		}
		if set.holds(c) {
			seen.Options = append(seen.Options, option)
		}
	}
	return seen, true
}

// Likeliest returns up to count of the moves that a search would try first.
func (s *Searcher) Likeliest(ctx context.Context, marks []tictactoe.Space, count int) (spaces []tictactoe.Space) {
	s.begin(ctx, marks, Limits{})
	if s.has(s.mover, winning) {
		return []tictactoe.Space{s.threats[s.mover][winning].first().space()}
	}
	moves := s.rootMoves()
	for _, m := range moves[:min(count, len(moves))] {
		spaces = append(spaces, m.cell.space())
	}
	return spaces
}
