package present

import (
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// Standings is the text of a tournament's message, with as many players as fit.
func Standings(reader words.Reader, offered arcade.List, t *tournament.Record, known names.List) phrase.Phrase {
	if t.IsNight() {
		return nightStandings(reader, offered, t, known)
	}
	title := locale.Say("tournament.title", phrase.With("game", sampleOf(offered, t).View().Title))
	var series phrase.Phrase
	if t.Rules.BestOf > 1 {
		series = bestOf(t.Rules)
	}
	top := words.Facts(title, locale.Choice(string(t.Format)), series, clock(t.Rules))
	bottom := words.Lines(byes(t), threadLinks(t), tournamentStatus(offered, t))
	if t.IsLeague() {
		top, bottom = words.Facts(leagueTitle(offered, t), series, clock(t.Rules)), words.Lines(threadLinks(t), leagueStatus(offered, t))
	}
	name := func(s tournament.Standing) phrase.Phrase { return words.Named(known, ids.Member(s.ID)) }
	standings := t.Standings()
	if !slices.ContainsFunc(standings, hasNews) {
		return fitted(reader, top, words.Each(standings, name), ", ", bottom)
	}
	rows := words.Each(standings, func(s tournament.Standing) phrase.Phrase { return standing(t, s, name(s)) })
	return fitted(reader, top, rows, "\n", bottom)
}

// hasNews reports whether a player's line would say more than their name.
func hasNews(s tournament.Standing) bool { return s.Out || s.Matches() > 0 }

// TieBreakTable says how a tournament settles ties, with the figures that do it.
func TieBreakTable(reader words.Reader, t *tournament.Record, known names.List) phrase.Phrase {
	if t.Format == tournament.Knockout || t.Round == 0 {
		return t.TieBreaks()
	}
	decimal := func(name string, value float64) phrase.Arg {
		return phrase.With(name, phrase.Decimal(fmt.Sprintf("%g", value)))
	}
	rows := words.Each(t.Standings(), func(s tournament.Standing) phrase.Phrase {
		var buchholz phrase.Phrase
		if t.Format == tournament.Swiss {
			buchholz = locale.Say("standing.buchholz", decimal("points", s.Buchholz))
		}
		return words.Facts(Placing(s.Rank, words.Named(known, ids.Member(s.ID)), points(s.Points)), buchholz,
			locale.Say("standing.sonneborn-berger", decimal("points", s.SonnebornBerger)))
	})
	return fitted(reader, t.TieBreaks(), rows, "\n", phrase.Phrase{})
}

// fitted leaves out the last rows of a table that is too long for a message.
func fitted(reader words.Reader, top phrase.Phrase, rows []phrase.Phrase, separator string, bottom phrase.Phrase) phrase.Phrase {
	for shown := len(rows); ; shown-- {
		var more phrase.Phrase
		if shown < len(rows) {
			more = locale.Say("tournament.more", phrase.Number("count", len(rows)-shown))
		}
		if text := words.Lines(top, phrase.Join(separator, rows[:shown]...), more, bottom); reader.FitsTable(text) || shown == 0 {
			return text
		}
	}
}

func standing(t *tournament.Record, s tournament.Standing, player phrase.Phrase) phrase.Phrase {
	if t.Format == tournament.Knockout {
		return words.Facts(ranked(s.Rank, player), progress(t, s), exit(t, s))
	}
	record := Record(s.Wins, s.Losses, s.Draws)
	if s.Byes > 0 {
		record = phrase.Join(", ", record, locale.Say("record.byes", phrase.Number("count", s.Byes)))
	}
	return words.Facts(Placing(s.Rank, player, points(s.Points)), record, exit(t, s))
}

func points(total float64) phrase.Phrase {
	switch whole := int(total); {
	case float64(whole) == total:
		return locale.Say("standing.points", phrase.Number("count", whole))
	case whole == 0:
		return locale.Say("standing.half-point")
	default:
		return locale.Say("standing.points-and-a-half", phrase.Number("whole", whole))
	}
}

// progress is how far a player has come in a knockout.
func progress(t *tournament.Record, s tournament.Standing) phrase.Phrase {
	for _, table := range t.Tables {
		if through := t.Through(table); table.Seats(s.ID) && through != "" && through != s.ID {
			return locale.Say("standing.knocked-out", phrase.Number("round", table.Round))
		}
	}
	if t.Over() || s.Out {
		return phrase.Phrase{}
	}
	return locale.Say("standing.still-in")
}

func exit(t *tournament.Record, s tournament.Standing) phrase.Phrase {
	if !s.Out {
		return phrase.Phrase{}
	}
	switch t.Player(s.ID).Exit {
	case tournament.Removed:
		return locale.Say("standing.removed")
	case tournament.Dropped:
		return locale.Say("standing.dropped")
	default:
		return locale.Say("standing.withdrawn")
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
