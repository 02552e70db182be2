package session

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// rebuildStored is rebuild for a match from the database, which a program with
// other games may have stored. One that cannot be replayed can still be ended.
func rebuildStored(stored *store.Match) *Match {
	match, err := rebuild(stored)
	if err == nil {
		return match
	}
	title := stored.Rules.Kind
	kind := &arcade.Definition{Name: title, View: func(games.State) arcade.View { return arcade.View{Title: phrase.Literal(title)} }}
	state, _ := games.Series{Game: noGame{}, BestOf: 1}.Start(0)
	return &Match{Match: stored, Kind: kind, State: state.(games.SeriesState), Unplayable: err}
}

// noGame has one position, and no moves.
type noGame struct{}

func (noGame) Seats() int                                       { return 2 }
func (noGame) Start(uint64) (games.State, error)                { return noGame{}, nil }
func (noGame) Moves(games.Seat) []games.Move                    { return nil }
func (noGame) Play(games.Seat, games.Move) (games.State, error) { return nil, games.ErrOver }
func (noGame) Outcome() games.Outcome                           { return games.Outcome{} }

// endIfUnplayable frees the players of a live match that cannot be replayed.
func (m *Manager) endIfUnplayable(ctx context.Context, db *store.Store, match *Match) error {
	if match.Unplayable == nil || match.Phase == store.Finished {
		return nil
	}
	m.log.Warn("a match cannot be replayed, so it ends with no result", "error", match.Unplayable)
	match.finish(store.Unplayable, "")
	wantShown(&match.Screen, false)
	defer m.alarm.ringBy(now())
	return m.saveEnded(ctx, db, match)
}
