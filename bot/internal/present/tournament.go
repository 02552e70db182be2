package present

import (
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// Tournament is a tournament's one message: its lobby, and then its standings.
func Tournament(reader words.Reader, offered arcade.List, t *tournament.Record) rest.Message {
	mayJoin := t.Phase == tournament.Lobby || !t.Over() && t.Format == tournament.Swiss
	buttons := rest.Row{
		reader.Button(Join.ID(t.ID), locale.Say("button.join"), rest.Success, mayJoin),
		reader.Button(Leave.ID(t.ID), locale.Say("button.leave"), rest.Secondary, !t.Over()),
	}
	if game, label := Decisive(offered, t); game != nil && t.Phase == tournament.Lobby {
		buttons = append(buttons, reader.Button(UseDecisive.ID(t.ID), label, rest.Primary, true))
	}
	message := reader.Message(Standings(reader, offered, t))
	message.Components = []rest.Row{buttons}
	if !t.Screen.Access.Attach {
		return message
	}
	if t.Format == tournament.Knockout && t.Round > 0 {
		// Without the picture, the standings still say who is through.
		if picture, err := diagram.Bracket(bracket(reader, t)); err == nil {
			message.Files = []rest.File{reader.Picture("bracket.png", locale.Say("bracket.description"), picture)}
		}
	}
	if t.Phase == tournament.Finished {
		message.Files = append(message.Files, CSV(t)...)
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

// Standings is the text of a tournament's message, with as many players as fit.
func Standings(reader words.Reader, offered arcade.List, t *tournament.Record) phrase.Phrase {
	top := words.Lines(
		words.Facts(locale.Say("tournament.title", phrase.With("game", sampleOf(offered, t).View().Title)), phrase.Literal(string(t.Format)), bestOf(t.Rules), clock(t.Rules)),
		words.Small(t.TieBreaks()),
	)
	bottom := words.Lines(byes(t), tournamentStatus(offered, t))
	table := words.Each(t.Standings(), func(s tournament.Standing) phrase.Phrase { return standing(t, s) })
	for shown := len(table); ; shown-- {
		var more phrase.Phrase
		if shown < len(table) {
			more = locale.Say("tournament.more", phrase.Number("count", len(table)-shown))
		}
		if text := words.Lines(top, words.Lines(table[:shown]...), more, bottom); reader.Fits(text) || shown == 0 {
			return text
		}
	}
}

// Entrant mentions a tournament's player.
func Entrant(id string) phrase.Phrase { return words.Mention(ids.Member(id)) }

func standing(t *tournament.Record, s tournament.Standing) phrase.Phrase {
	if t.Round == 0 {
		return Entrant(s.ID)
	}
	decimal := func(value float64) phrase.Phrase { return phrase.Literal(fmt.Sprintf("%g", value)) }
	text := words.Facts(Placing(s.Rank, ids.Member(s.ID), decimal(s.Points)), Record(s.Wins, s.Losses, s.Draws),
		locale.Say("standing.tie-breaks", phrase.With("buchholz", decimal(s.Buchholz)), phrase.With("sonnebornBerger", decimal(s.SonnebornBerger))))
	if t.Format == tournament.Knockout {
		text = words.Facts(ranked(s.Rank, ids.Member(s.ID)), locale.Say("standing.seed", phrase.Number("seed", t.Seed(s.ID))))
	}
	if !s.Out {
		return text
	}
	switch t.Player(s.ID).Exit {
	case tournament.Removed:
		return words.Facts(text, locale.Say("standing.removed"))
	case tournament.Dropped:
		return words.Facts(text, locale.Say("standing.dropped"))
	default:
		return words.Facts(text, locale.Say("standing.withdrawn"))
	}
}

// byes names who sits the round out. A knockout's byes are in its bracket.
func byes(t *tournament.Record) phrase.Phrase {
	for _, table := range t.Tables {
		if table.Round == t.Round && table.Result == tournament.Bye && t.Phase == tournament.Running && t.Format != tournament.Knockout {
			return locale.Say("tournament.bye", phrase.With("player", Entrant(table.First)))
		}
	}
	return phrase.Phrase{}
}

// CSV is the standings and the matches, as files.
func CSV(t *tournament.Record) []rest.File {
	return []rest.File{
		{Name: "standings.csv", ContentType: "text/csv", Data: t.StandingsCSV()},
		{Name: "matches.csv", ContentType: "text/csv", Data: t.TablesCSV()},
	}
}

// bracket labels players by seed, because the bot keeps no names.
func bracket(reader words.Reader, t *tournament.Record) [][]diagram.Pairing {
	rounds := make([][]diagram.Pairing, t.Round)
	for _, table := range t.Tables {
		var pairing diagram.Pairing
		for seat, id := range []string{table.First, table.Second} {
			if id == "" {
				continue
			}
			pairing.Names[seat] = reader.Plain(locale.Say("bracket.seed", phrase.Number("seed", t.Seed(id))))
			if id == t.Through(table) {
				pairing.Winner = seat + 1
			}
		}
		rounds[table.Round-1] = append(rounds[table.Round-1], pairing)
	}
	if last := rounds[t.Round-1]; len(last) > 1 {
		next := make([]diagram.Pairing, len(last)/2)
		for i, pairing := range last {
			if pairing.Winner > 0 {
				next[i/2].Names[i%2] = pairing.Names[pairing.Winner-1]
			}
		}
		rounds = append(rounds, next)
	}
	return rounds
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
