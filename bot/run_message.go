package bot

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// runMessage is one frame of a real-time game, with its pad.
func runMessage(match *session.Match) rest.Message {
	view := match.View()
	return rest.Message{
		Content:    lines(heading(match, view), frame(match, view), plain(view.Note.String()), pauseNote(match), verdict(match), runStatus(match)),
		Components: pad(match),
	}
}

func frame(match *session.Match, view arcade.View) string {
	if match.Rules.Style == store.Words {
		return plain(match.Kind.RealTime.Describe(match.State.Current().State).String())
	}
	return draw(*view.Scene, match.Rules.Style, false).text
}

func pauseNote(match *session.Match) string {
	switch {
	case club.CountedMode(match.Match) != match.Rules.Mode:
		return fmt.Sprintf("-# With over %d pauses, this run counts as step mode.", club.MaxPauses)
	case match.Phase == store.Paused && match.Pauses > 0:
		return fmt.Sprintf("-# Pause %d of %d. With more, this run counts as step mode.", match.Pauses, club.MaxPauses)
	default:
		return ""
	}
}

func runStatus(match *session.Match) string {
	player, score := mention(match.Member(games.First)), match.State.Outcome().Score
	switch {
	case match.Winner != "":
		return fmt.Sprintf("🏆 %s wins, with a score of %d!", player, score)
	case match.Ending == store.Resigned:
		return fmt.Sprintf("Game over: %s quit with a score of %d.", player, score)
	case match.Ending == store.OutOfTime:
		return fmt.Sprintf("Game over for %s, with a score of %d: its day has ended.", player, score)
	case match.Phase == store.Finished:
		return fmt.Sprintf("Game over for %s, with a score of %d.", player, score)
	case len(match.Turns) == 0:
		return fmt.Sprintf("%s Press an arrow to start, %s.", plain(match.Kind.HowToPlay.String()), player)
	case match.Rules.Mode == store.Step:
		return fmt.Sprintf("%s to move. The world waits for each press.", player)
	case match.Phase == store.Paused:
		return fmt.Sprintf("Paused. Press an arrow to go on, %s.", player)
	default:
		return player + " is playing."
	}
}

func pad(match *session.Match) []rest.Row {
	over, live := match.Phase == store.Finished, match.Rules.Mode == store.Live
	key := func(move games.Move, emoji, label string) rest.Control {
		does := play
		if live {
			does = steer
		}
		return rest.Control{
			CustomID: control{match.ID, does, string(move)}.String(),
			Emoji:    &discordgo.ComponentEmoji{Name: emoji},
			Label:    label,
			Style:    discordgo.PrimaryButton,
			Disabled: over,
		}
	}
	button := func(does action, label string) rest.Control {
		button := actionButton(match, does, label, discordgo.SecondaryButton)
		button.Disabled = over
		return button
	}

	// Discord refuses an arrow that lacks its U+FE0F.
	keys := rest.Row{key(games.Left, "⬅️", ""), key(games.Up, "⬆️", ""), key(games.Down, "⬇️", ""), key(games.Right, "➡️", "")}
	if match.Kind.RealTime.CanStop {
		keys = append(keys, key(games.Stop, "⏹️", ""))
	}
	others := rest.Row{key(games.Wait, "⏳", "Wait")}
	if live {
		others = append(others, button(pause, "Pause"))
	}
	others = append(others, button(quit, "Quit"))
	if over {
		others = append(others, actionButton(match, rematch, "Play again", discordgo.SuccessButton))
	}
	return []rest.Row{keys, others}
}
