package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Edition marks scores from a game's earlier rules, and is empty for today's.
// Members count editions from 1. The game may be nil, if it is no longer on offer.
func Edition(game *arcade.Definition, edition int) phrase.Phrase {
	if game == nil || edition == game.LatestEdition() {
		return phrase.Phrase{}
	}
	return locale.Say("leaderboard.edition", phrase.Number("number", edition+1))
}
