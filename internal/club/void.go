package club

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Refusals of Void.
var (
	ErrNoSuchGame  = locale.Refuse("void.no-such-game")
	ErrAlreadyVoid = locale.Refuse("void.already")
)

var errStale = errors.New("the results were rewritten during the rebuild")

// Voided is a game that no longer counts.
type Voided struct {
	Game string
	// Members is empty for a party.
	Members []ids.Member
	// Fixture is set if it was a tournament's. The tournament keeps its result.
	Fixture match.Fixture
}

// Void leaves a game's season as if it had not been played. The game is given
// by the id of its match or of its message. A void daily run stays spent.
func (c *Club) Void(ctx context.Context, guild ids.Guild, by ids.Member, game string) (Voided, error) {
	for {
		result, err := c.tryVoid(ctx, guild, by, strings.TrimSpace(game))
		if errors.Is(err, errStale) {
			continue
		}
		if err != nil {
			return Voided{}, err
		}
		members := slices.DeleteFunc(result.Members[:], func(member ids.Member) bool { return member == "" })
		voided := Voided{Game: result.Game, Members: members}
		if m, err := c.db.Matches().Get(ctx, result.Match); err == nil { // The game is void, whether or not this can be read.
			voided.Fixture = m.Fixture
		}
		return voided, nil
	}
}

// tryVoid reads the history while play goes on, and takes the writer only to
// catch up and store what changed.
func (c *Club) tryVoid(ctx context.Context, guild ids.Guild, by ids.Member, game string) (store.Result, error) {
	reader := c.db.Reader()
	seen, err := reader.Clubs().Get(ctx, guild)
	if err != nil {
		return store.Result{}, err
	}
	result, err := reader.Results().Find(ctx, guild, game)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return result, ErrNoSuchGame
	case err != nil:
		return result, err
	case result.Voided:
		return result, ErrAlreadyVoid
	}
	rebuilt := rebuildWithout(result)
	if err := rebuilt.catchUp(ctx, reader); err != nil {
		return result, err
	}
	return result, c.manage(ctx, guild, by, func(tx *store.Store, club *store.Club) ([]store.Deed, error) {
		if club.Rewrites != seen.Rewrites {
			return nil, errStale
		}
		club.Rewrites++
		if err := rebuilt.catchUp(ctx, tx); err != nil {
			return nil, err
		}
		if err := rebuilt.save(ctx, tx); err != nil {
			return nil, err
		}
		return []store.Deed{{Code: store.VoidedGame, Game: result.Game, Match: result.Match}}, tx.Honours().FixSeason(ctx, guild, result.Season)
	})
}
