package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// Tournament is a tournament's one message: its lobby, and then its standings.
func Tournament(reader words.Reader, offered arcade.List, t *tournament.Record, known names.List) rest.Message {
	mayJoin := t.Phase == tournament.Lobby || !t.Over() && t.TakesLateEntries()
	buttons := rest.Row{
		reader.Button(Join.ID(t.ID), locale.Say("button.join"), rest.Success, mayJoin),
		reader.Button(Leave.ID(t.ID), locale.Say("button.leave"), rest.Secondary, !t.Over()),
	}
	if game, label := Decisive(offered, t); game != nil && t.Phase == tournament.Lobby {
		buttons = append(buttons, reader.Button(UseDecisive.ID(t.ID), label, rest.Primary, true))
	}
	if t.Round > 0 && t.IsNight() {
		buttons = append(rest.Row{playButton(reader, t)}, buttons...)
	} else if t.Round > 0 && t.Phase != tournament.Cancelled {
		buttons = append(buttons, reader.Button(TieBreaks.ID(t.ID), locale.Say("button.tie-breaks"), rest.Secondary, true))
	}
	message := reader.Message(Standings(reader, offered, t, known))
	message.Components = []rest.Row{buttons}
	if t.IsLeague() && t.Round > 0 {
		message.Components = LeagueButtons(reader, t)
	}
	if !t.Screen.Access.Attach {
		return message
	}
	if t.Format == tournament.Knockout && t.Round > 0 {
		// Without the picture, the standings still say who is through.
		if picture, err := diagram.Bracket(bracket(reader, t, known), reader.Language()); err == nil {
			message.Files = []rest.File{reader.Picture("bracket.png", locale.Say("bracket.description"), picture)}
		}
	}
	if t.Phase == tournament.Finished {
		message.Files = append(message.Files, CSV(t, known)...)
	}
	return message
}

// Decisive is what a tournament's game offers in place of options that careful players always draw, or nil.
func Decisive(offered arcade.List, t *tournament.Record) (better games.Game, label phrase.Phrase) {
	if sample := sampleOf(offered, t); sample.Definition.Decisive != nil {
		return sample.Definition.Decisive(sample.State.Series().Game)
	}
	return nil, phrase.Phrase{}
}

// sampleOf is the opening of any of a tournament's matches.
func sampleOf(offered arcade.List, t *tournament.Record) *match.Match {
	return match.Replay(match.Record{Rules: t.Rules}, offered)
}

// Entrant mentions a tournament's player.
func Entrant(id string) phrase.Phrase { return words.Mention(ids.Member(id)) }

// CSV is the standings and the matches, as files.
func CSV(t *tournament.Record, known names.List) []rest.File {
	if t.IsNight() {
		return []rest.File{{Name: "standings.csv", ContentType: "text/csv", Data: t.TotalsCSV(known)}}
	}
	return []rest.File{
		{Name: "standings.csv", ContentType: "text/csv", Data: t.StandingsCSV(known)},
		{Name: "matches.csv", ContentType: "text/csv", Data: t.TablesCSV(known)},
	}
}

// TableResult is the argument "result".
func TableResult(result tournament.Result, firstPlayer, secondPlayer phrase.Phrase) phrase.Arg {
	first, second := phrase.With("first", firstPlayer), phrase.With("second", secondPlayer)
	switch result {
	case tournament.FirstWon:
		return phrase.With("result", locale.Say("result.first-won", first, second))
	case tournament.SecondWon:
		return phrase.With("result", locale.Say("result.second-won", first, second))
	case tournament.Drawn:
		return phrase.With("result", locale.Say("result.drawn", first, second))
	default:
		return phrase.With("result", locale.Say("result.both-lost", first, second))
	}
}
