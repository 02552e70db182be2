package main

import (
	"context"
	"math/rand/v2"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// computerMove knows the secret of the game: leave a multiple of four. Whatever
// the other player takes, you can then take the rest of that four, down to the last.
//
// The best level always uses it, medium only near the end, and easy never.
func computerMove(_ context.Context, p arcade.Position) (games.Move, error) {
	s := p.State.(State)
	seesIt := p.Level == "best" || p.Level == "medium" && s.left < 8
	if spare := s.left % 4; seesIt && spare > 0 {
		return takes[spare-1], nil
	}
	// Chance comes from the match's seed, so the same match always goes the same way.
	chance := rand.New(rand.NewPCG(p.Seed, uint64(len(p.Past))))
	moves := s.Moves(p.Seat)
	return moves[chance.IntN(len(moves))], nil
}
