package present

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// PlayDaily has a game's name as its subject. It names no day, so that on a
// message of any age it starts the challenge of the day on which it is pressed.
var PlayDaily = interact.ButtonFor[string]("daily")

// DailyTable has a game's name as its subject, and a day as its argument.
var DailyTable = interact.ButtonFor[string]("daily-table")

// Watch replays a finished match for whoever presses it.
var Watch = interact.ButtonFor[ids.Match]("watch")

// PlayDailyButton can go on any message in a server. Its label names the game, for a message that offers several.
func PlayDailyButton(reader words.Reader, game string) rest.Control {
	return reader.Button(PlayDaily.ID(game), locale.Say("button.play-daily", phrase.Text("game", game)), rest.Success, true)
}

// DailyResult is what everyone sees of a private run. It says nothing of the course, or of how the run ended.
func DailyResult(reader words.Reader, m *match.Match, result club.DailyResult) rest.Message {
	game, day := m.Rules.Game, m.Rules.Daily
	place := []phrase.Arg{phrase.Number("rank", result.Rank), phrase.Number("of", result.Of)}
	rank := locale.Say("daily.rank", place...)
	if result.Mode == match.Step {
		rank = locale.Say("daily.rank-in-steps", place...)
	}
	message := reader.Message(words.Lines(
		words.Facts(DailyTitle(game), phrase.Literal(day)),
		locale.Say("daily.scored", words.Member("player", m.Member(m.Opener)), phrase.Number("score", result.Score)),
		words.Facts(rank, DailyStreak(result.Streak)),
	))
	message.Components = []rest.Row{{
		reader.Button(PlayDaily.ID(game), locale.Say("button.play"), rest.Success, true),
		reader.Button(DailyTable.IDWith(game, day), locale.Say("button.table"), rest.Secondary, true),
		reader.Button(Watch.ID(m.ID), locale.Say("button.watch"), rest.Secondary, len(m.Turns) > 0),
	}}
	return message
}

// DailyTitle names a game's daily challenge.
func DailyTitle(game string) phrase.Phrase {
	return locale.Say("daily.title", phrase.Text("game", game))
}

// DailyStreak is empty for a streak of no days.
func DailyStreak(days int) phrase.Phrase {
	if days == 0 {
		return phrase.Phrase{}
	}
	return locale.Say("daily.streak", phrase.Number("count", days))
}
