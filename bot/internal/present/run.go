package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// run is one frame of a real-time game, with its pad.
func run(reader words.Reader, match *session.Match) rest.Message {
	view := match.View()
	message := reader.Message(words.Lines(heading(match, view), frame(match, view), view.Note, pauseNote(match), verdict(match), runStatus(match)))
	message.Components = pad(reader, match)
	return message
}

func frame(match *session.Match, view arcade.View) phrase.Phrase {
	if match.Rules.Style == store.Words {
		return match.Kind.RealTime.Describe(match.State.Current().State)
	}
	return Draw(*view.Scene, match.Rules.Style, false).Text
}

func pauseNote(match *session.Match) phrase.Phrase {
	switch {
	case club.CountedMode(match.Match) != match.Rules.Mode:
		return words.Small(locale.Say("run.too-many-pauses", phrase.Number("count", club.MaxPauses)))
	case match.Phase == store.Paused && match.Pauses > 0:
		return words.Small(locale.Say("run.pause-count", phrase.Number("number", match.Pauses), phrase.Number("most", club.MaxPauses)))
	default:
		return phrase.Phrase{}
	}
}

func runStatus(match *session.Match) phrase.Phrase {
	player, score := words.Member("player", match.Member(games.First)), phrase.Number("score", match.State.Outcome().Score)
	switch {
	case match.Winner != "":
		return locale.Say("run.won", player, score)
	case match.Ending == store.Resigned:
		return locale.Say("run.quit", player, score)
	case match.Ending == store.OutOfTime:
		return locale.Say("run.day-ended", player, score)
	case match.Phase == store.Finished:
		return locale.Say("run.over", player, score)
	case len(match.Turns) == 0:
		return words.Sentences(match.Kind.HowToPlay, locale.Say("run.start", player))
	case match.Rules.Mode == store.Step:
		return locale.Say("run.step", player)
	case match.Phase == store.Paused:
		return locale.Say("run.paused", player)
	default:
		return locale.Say("run.playing", player)
	}
}

func pad(reader words.Reader, match *session.Match) []rest.Row {
	over, live := match.Phase == store.Finished, match.Rules.Mode == store.Live
	button := Play
	if live {
		button = Steer
	}
	key := func(move games.Move, emoji string) rest.Control {
		return rest.Control{CustomID: button.IDWith(match.ID, string(move)), Emoji: rest.Emoji{Name: emoji}, Style: rest.Primary, Disabled: over}
	}

	// Discord refuses an arrow that lacks its U+FE0F.
	keys := rest.Row{key(games.Left, "⬅️"), key(games.Up, "⬆️"), key(games.Down, "⬇️"), key(games.Right, "➡️")}
	if match.Kind.RealTime.CanStop {
		keys = append(keys, key(games.Stop, "⏹️"))
	}
	wait := key(games.Wait, "⏳")
	wait.Label = reader.Plain(locale.Say("button.wait"))
	others := rest.Row{wait}
	if live {
		others = append(others, reader.Button(Pause.ID(match.ID), locale.Say("button.pause"), rest.Secondary, !over))
	}
	others = append(others, reader.Button(Quit.ID(match.ID), locale.Say("button.quit"), rest.Secondary, !over))
	if over {
		others = append(others, reader.Button(Rematch.ID(match.ID), locale.Say("button.play-again"), rest.Success, true))
	}
	return []rest.Row{keys, others}
}
