package present

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// PlayDaily has a game's name as its subject. It names no day, so that on a
// message of any age it starts the challenge of the day on which it is pressed.
var PlayDaily = interact.ButtonFor[string]("daily")

// PlayDailyButton can go on any message in a server. Its label names the game, for a message that offers several.
func PlayDailyButton(reader words.Reader, game string) rest.Control {
	return reader.Button(PlayDaily.ID(game), locale.Say("button.play-daily", phrase.Text("game", game)), rest.Success, true)
}
