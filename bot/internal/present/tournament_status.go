package present

import (
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// Blocked says that a tournament is paused for want of a permission.
var Blocked = locale.Say("tournament.blocked")

func tournamentStatus(offered arcade.List, t *tournament.Record) phrase.Phrase {
	round, rounds, expiry := phrase.Number("round", t.Round), phrase.Number("rounds", t.Rounds), words.Countdown("when", t.ExpiresAt)
	switch t.Phase {
	case tournament.Lobby:
		return words.Lines(drawWarning(offered, t), RoundsPlanned(t), lobbyStatus(t))
	case tournament.Running:
		if t.IsNight() {
			return roundStatus(t)
		}
		return locale.Say("tournament.running", round, rounds, phrase.Number("matches", len(t.Pending())))
	case tournament.Paused:
		paused := locale.Say("tournament.paused", round, rounds, expiry)
		if t.Blocked {
			return words.Lines(Blocked, paused)
		}
		return paused
	case tournament.Cancelled:
		if t.Lapsed(time.Now()) {
			return locale.Say("tournament.lapsed")
		}
		return locale.Say("tournament.cancelled")
	default:
		return words.Lines(earlyEnd(t), words.Sentences(locale.Say("tournament.over"), victors(t)))
	}
}

// drawWarning is empty unless careful players would draw every match.
func drawWarning(offered arcade.List, t *tournament.Record) phrase.Phrase {
	if better, _ := Decisive(offered, t); better == nil {
		return phrase.Phrase{}
	}
	return locale.Say("tournament.expect-draws")
}

// RoundsPlanned says how many rounds a tournament would have if it began now.
func RoundsPlanned(t *tournament.Record) phrase.Phrase {
	players, rounds := len(t.Players), t.Rounds
	if players >= 2 {
		rounds = t.RoundsIfStarted()
	}
	switch {
	case rounds == 0:
		return locale.Say("tournament.rounds-as-needed")
	case rounds < t.Rounds:
		return locale.Say("tournament.rounds-cut", phrase.Number("count", rounds), phrase.Number("asked", t.Rounds))
	default:
		return locale.Say("tournament.rounds", phrase.Number("count", rounds))
	}
}

func earlyEnd(t *tournament.Record) phrase.Phrase {
	if t.Unplayed == 0 {
		return phrase.Phrase{}
	}
	return locale.Say("tournament.ended-early", phrase.Number("round", t.Round), phrase.Number("rounds", t.Round+t.Unplayed))
}

func victors(t *tournament.Record) phrase.Phrase {
	switch first := t.Podium()[0]; len(first) {
	case 0:
		return locale.Say("tournament.no-winner")
	case 1:
		return wins(ids.Member(first[0]))
	default:
		return locale.Say("tournament.shared", phrase.Number("count", len(first)))
	}
}

// Podium is posted at the end, because by then the standings are far up the channel.
func Podium(offered arcade.List, t *tournament.Record) phrase.Phrase {
	const mostOnAStep = 20
	lines := []phrase.Phrase{locale.Say("tournament.podium", phrase.With("game", sampleOf(offered, t).View().Title))}
	for i, step := range t.Podium() {
		if len(step) > 0 {
			players := words.Each(step[:min(len(step), mostOnAStep)], Entrant)
			lines = append(lines, WithMedal(i+1, phrase.Join(" ", players...)))
		}
	}
	return words.Lines(append(lines, earlyEnd(t), victors(t))...)
}
