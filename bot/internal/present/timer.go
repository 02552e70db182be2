package present

import (
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// lobbyStatus says how many have entered, and what will start the tournament.
func lobbyStatus(t *tournament.Record) phrase.Phrase {
	entrants, host := phrase.Number("entrants", len(t.Players)), words.Member("host", t.Host)
	if t.Timer.Next().IsZero() && t.IsLeague() { // Its lobby lasts until its end date, which it gives already.
		return words.Lines(missedStart(t.Timer.Last), locale.Say("league.lobby", entrants, host))
	}
	if t.Timer.Next().IsZero() {
		return words.Lines(missedStart(t.Timer.Last), locale.Say("tournament.lobby", entrants, host, words.Countdown("when", t.ExpiresAt)))
	}
	return words.Lines(
		locale.Say("start.lobby", entrants, words.Date("date", t.Timer.At), words.Countdown("when", t.Timer.At)),
		words.Small(locale.Say("start.in-zone", phrase.Text("time", t.Timer.At.Format("15:04")), phrase.Text("zone", t.Timer.Zone))))
}

func missedStart(cue tournament.Cue) phrase.Phrase {
	switch cue {
	case tournament.TooFew:
		return locale.Say("start.too-few")
	case tournament.TooLate:
		return locale.Say("start.too-late")
	default:
		return phrase.Phrase{}
	}
}

// CueCalls pings a lobby's entrants about its start time, and its host if it is now up to them.
func CueCalls(reader words.Reader, t *tournament.Record, cue tournament.Cue) []rest.Message {
	called, text := t.Entrants(), locale.Say("start.soon", words.Countdown("when", t.Timer.At))
	if cue != tournament.Remind {
		text = words.Sentences(missedStart(cue), locale.Say("start.up-to-host", words.Member("host", t.Host), words.Countdown("when", t.ExpiresAt)))
		called = append([]ids.Member{t.Host}, slices.DeleteFunc(called, func(member ids.Member) bool { return member == t.Host })...)
	}
	return pingAll(reader, text, called)
}
