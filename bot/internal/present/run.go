package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// run is one frame of a real-time game, with its pad.
func run(reader words.Reader, m *match.Match) rest.Message {
	view := m.View()
	message := reader.Message(words.Lines(heading(m, view), frame(m, view), view.Note, players(m, view), pauseNote(m), verdict(m), runStatus(m)))
	message.Components = pad(reader, m)
	return message
}

func frame(m *match.Match, view arcade.View) phrase.Phrase {
	if m.Rules.Style == match.Words {
		return m.Definition.RealTime.Describe(m.State.Current().State)
	}
	return Draw(*view.Scene, m.Rules.Style, false).Text
}

// players keeps a group in the order of its seats, where each can find their own, and ranks it at the end.
func players(m *match.Match, view arcade.View) phrase.Phrase {
	switch {
	case m.Solo():
		return phrase.Phrase{}
	case m.Ending == match.PlayedOut && m.Scores() != nil:
		return scoreTable(m, view)
	default:
		return LineUp(m, m.State.Current(), view)
	}
}

func pauseNote(m *match.Match) phrase.Phrase {
	switch {
	case club.CountedMode(&m.Record) != m.Rules.Mode:
		return words.Small(locale.Say("run.too-many-pauses", phrase.Number("count", club.MaxPauses)))
	case m.Phase == match.Paused && m.Pauses > 0:
		return words.Small(locale.Say("run.pause-count", phrase.Number("number", m.Pauses), phrase.Number("most", club.MaxPauses)))
	default:
		return phrase.Phrase{}
	}
}

func runStatus(m *match.Match) phrase.Phrase {
	switch {
	case m.Solo():
		return soloStatus(m)
	case m.Phase == match.Finished:
		return result(m)
	case m.Phase == match.Countdown:
		return locale.Say("run.countdown", phrase.Number("count", int(match.CountdownTime.Seconds())))
	case m.Phase == match.Paused:
		return locale.Say("run.group-paused", words.Countdown("when", m.Deadline))
	default:
		return locale.Say("run.group-playing")
	}
}

func soloStatus(m *match.Match) phrase.Phrase {
	if stopped := nightRunStatus(m); !stopped.IsZero() {
		return stopped
	}
	player, score := words.Member("player", m.Member(games.First)), phrase.Number("score", m.State.Outcome().Score)
	switch {
	case m.Winner != "":
		return locale.Say("run.won", player, score)
	case m.Ending == match.Resigned:
		return locale.Say("run.quit", player, score)
	case m.Ending == match.OutOfTime:
		return locale.Say("run.day-ended", player, score)
	case m.Phase == match.Finished:
		return locale.Say("run.over", player, score)
	case m.Definition.RealTime == nil:
		return words.Sentences(m.Definition.HowToPlay, locale.Say("match.to-move", words.Member("players", m.Member(games.First))))
	case len(m.Turns) == 0:
		return words.Sentences(m.Definition.HowToPlay, locale.Say("run.start", player))
	case m.Rules.Mode == match.Step:
		return locale.Say("run.step", player)
	case m.Phase == match.Paused:
		return locale.Say("run.paused", player)
	default:
		return locale.Say("run.playing", player)
	}
}

func pad(reader words.Reader, m *match.Match) []rest.Row {
	over, live := m.Phase == match.Finished, m.Live()
	button := Play
	if live {
		button = Steer
	}
	key := func(move games.Move, emoji string) rest.Control {
		return rest.Control{CustomID: button.IDWith(m.ID, string(move)), Emoji: rest.Emoji{Name: emoji}, Style: rest.Primary, Disabled: over}
	}

	// Discord refuses an arrow that lacks its U+FE0F.
	keys := rest.Row{key(games.Left, "⬅️"), key(games.Up, "⬆️"), key(games.Down, "⬇️"), key(games.Right, "➡️")}
	if m.Definition.RealTime.CanStop {
		keys = append(keys, key(games.Stop, "⏹️"))
	}
	wait := key(games.Wait, "⏳")
	wait.Label = reader.Plain(locale.Say("button.wait"))
	others := rest.Row{wait}
	if live && m.Solo() {
		others = append(others, reader.Button(Pause.ID(m.ID), locale.Say("button.pause"), rest.Secondary, !over))
	}
	others = append(others, reader.Button(Key.ID(m.ID), locale.Say("button.key"), rest.Secondary, !over))
	quit := locale.Say("button.quit")
	if !m.Solo() {
		quit = locale.Say("button.leave")
	}
	others = append(others, reader.Button(Quit.ID(m.ID), quit, rest.Secondary, !over))
	if over && !m.Arranged() {
		others = append(others, reader.Button(Rematch.ID(m.ID), locale.Say("button.play-again"), rest.Success, true))
	}
	return []rest.Row{keys, others}
}
