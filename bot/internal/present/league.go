package present

import (
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

func leagueTitle(offered arcade.List, t *tournament.Record) phrase.Phrase {
	return locale.Say("league.title", phrase.With("game", sampleOf(offered, t).View().Title))
}

// LeagueEnd says when a league ends, and what becomes of the matches that are left.
func LeagueEnd(t *tournament.Record) phrase.Phrase {
	return locale.Say("league.ends", words.Date("date", t.League.EndsAt), words.Countdown("when", t.League.EndsAt))
}

// leagueStatus is the foot of a league's message.
func leagueStatus(offered arcade.List, t *tournament.Record) phrase.Phrase {
	left := phrase.Number("count", t.MatchesLeft())
	switch {
	case t.Phase == tournament.Cancelled && t.Lapsed(time.Now()):
		return locale.Say("league.lapsed")
	case t.Phase == tournament.Cancelled:
		return locale.Say("league.cancelled")
	case t.Phase == tournament.Finished && t.MatchesLeft() > 0:
		return words.Lines(locale.Say("league.unplayed", left), words.Sentences(locale.Say("league.over"), victors(t)))
	case t.Phase == tournament.Finished:
		return words.Sentences(locale.Say("league.over"), victors(t))
	case t.Phase == tournament.Lobby:
		return words.Lines(drawWarning(offered, t), locale.Say("league.rules"), LeagueEnd(t), lobbyStatus(t))
	case t.League.Ended:
		return locale.Say("league.last-matches", phrase.Number("count", len(t.Pending())))
	case t.Blocked:
		return words.Lines(LeagueEnd(t), Blocked)
	case t.Phase == tournament.Paused:
		return words.Lines(LeagueEnd(t), locale.Say("league.paused"))
	case t.MatchesLeft() == 0:
		return words.Lines(LeagueEnd(t), locale.Say("league.all-met"))
	default:
		return words.Lines(LeagueEnd(t), locale.Say("league.open", left))
	}
}

// LeagueButtons are on every message that shows a league under way, because its first soon scrolls away.
func LeagueButtons(reader words.Reader, t *tournament.Record) []rest.Row {
	open := !t.Over() && !t.League.Ended
	return []rest.Row{{
		reader.Button(MyMatches.ID(t.ID), locale.Say("button.my-matches"), rest.Primary, open),
		reader.Button(TieBreaks.ID(t.ID), locale.Say("button.tie-breaks"), rest.Secondary, true),
	}, {
		reader.Button(Join.ID(t.ID), locale.Say("button.join"), rest.Success, open),
		reader.Button(Leave.ID(t.ID), locale.Say("button.leave"), rest.Secondary, !t.Over()),
	}}
}

// LeagueReminder pings those who have matches left. A full league's mentions fit in the one message.
func LeagueReminder(reader words.Reader, offered arcade.List, t *tournament.Record) rest.Message {
	var members []ids.Member
	for _, id := range t.WithMatchesLeft() {
		members = append(members, ids.Member(id))
	}
	message := reader.Message(words.Lines(
		words.Facts(leagueTitle(offered, t), locale.Say("league.reminder")),
		LeagueEnd(t),
		locale.Say("league.open", phrase.Number("count", t.MatchesLeft())),
		phrase.Join(" ", words.Each(members, words.Mention)...)))
	message.Ping, message.Components = Pinged(members...), LeagueButtons(reader, t)
	message.Components[0][1] = reader.Button(ShowStandings.ID(t.ID), locale.Say("button.standings"), rest.Secondary, true)
	return message
}
