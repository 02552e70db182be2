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
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// nightStandings is the text of an arcade night's message.
func nightStandings(reader words.Reader, offered arcade.List, t *tournament.Record, known names.List) phrase.Phrase {
	sample := sampleOf(offered, t)
	var pace, rules phrase.Phrase
	if t.Night.Mode == match.Step && sample.Definition.RealTime != nil {
		pace = locale.Say("night.step-mode")
	}
	if t.Phase == tournament.Lobby {
		rules = locale.Say("night.rules")
	}
	title := locale.Say("night.title", phrase.With("game", sample.View().Title))
	top := words.Lines(words.Facts(title, pace, locale.Say("clock.round", phrase.With("time", words.Duration(t.Rules.Clock)))), rules)
	name := func(s tournament.Standing) phrase.Phrase { return words.Named(known, ids.Member(s.ID)) }
	if t.Round == 0 {
		return fitted(reader, top, words.Each(t.Standings(), name), ", ", tournamentStatus(offered, t))
	}
	rows := words.Each(t.Standings(), func(s tournament.Standing) phrase.Phrase {
		return words.Facts(Placing(s.Rank, name(s), points(s.Points)), runProgress(t, s), exit(t, s))
	})
	return fitted(reader, top, rows, "\n", tournamentStatus(offered, t))
}

// runProgress is empty for a player for whom the round does not wait.
func runProgress(t *tournament.Record, s tournament.Standing) phrase.Phrase {
	switch run := t.RunOf(s.ID, t.Round); {
	case t.Over() || run.Over || run.Round == 0:
		return phrase.Phrase{}
	case run.Begun:
		return locale.Say("night.playing")
	default:
		return locale.Say("night.yet-to-play")
	}
}

func roundStatus(t *tournament.Record) phrase.Phrase {
	open := locale.Say("night.open", phrase.Number("round", t.Round), phrase.Number("rounds", t.Rounds))
	if t.OwesCall() {
		return open
	}
	return words.Sentences(open, locale.Say("night.closes", words.Countdown("when", t.Night.Deadline)))
}

func playButton(reader words.Reader, t *tournament.Record) rest.Control {
	return reader.Button(PlayRun.ID(t.ID), locale.Say("button.play"), rest.Primary, !t.Over())
}

// CallsToPlay pings those who have yet to finish a round, in as many messages as that takes.
func CallsToPlay(reader words.Reader, t *tournament.Record) []rest.Message {
	round, rounds := phrase.Number("round", t.Round), phrase.Number("rounds", t.Rounds)
	awaited := make([]ids.Member, 0, len(t.Players))
	for _, id := range t.Awaited() {
		awaited = append(awaited, ids.Member(id))
	}
	text := words.Sentences(locale.Say("night.open", round, rounds), locale.Say("night.time-to-play", phrase.With("time", words.Duration(t.TimeToPlay()))))
	calls := pingAll(reader, text, awaited)
	for i := range calls {
		calls[i].Components = []rest.Row{{playButton(reader, t)}}
	}
	return calls
}

// nightRunStatus is the last line of a run that its arcade night has stopped, and otherwise empty.
func nightRunStatus(m *match.Match) phrase.Phrase {
	player, score := words.Member("player", m.Member(games.First)), phrase.Number("score", m.State.Outcome().Score)
	switch {
	case m.Phase == match.Held:
		return locale.Say("night.run.held", player)
	case m.Ending == match.OutOfTime && m.Arranged():
		return locale.Say("night.run.out-of-time", player, score)
	case m.Ending == match.CalledOff:
		return locale.Say("night.run.called-off", player, score)
	default:
		return phrase.Phrase{}
	}
}
