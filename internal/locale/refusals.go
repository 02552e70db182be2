package locale

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// The refusals that every game shares are constants, so their translations are the host's.
func init() {
	phrase.Translate(games.ErrOver, Say("refusal.game-over"))
	phrase.Translate(games.ErrNotYourTurn, Say("refusal.not-your-turn"))
	phrase.Translate(games.ErrNoSuchSeat, Say("refusal.no-such-seat"))
}
