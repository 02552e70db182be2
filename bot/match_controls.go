package bot

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/render"
)

// A finished match keeps its controls, disabled, wherever there is room: a
// press already on its way to an id that has gone would fail.

const maxRows = 5

var emphasisStyles = [...]discordgo.ButtonStyle{
	render.Plain:   discordgo.SecondaryButton,
	render.Latest:  discordgo.PrimaryButton,
	render.Winning: discordgo.SuccessButton,
}

func actionButton(match *session.Match, does action, label string, style discordgo.ButtonStyle) rest.Control {
	return rest.Control{CustomID: control{match: match.ID, action: does}.String(), Label: label, Style: style}
}

func challengeButtons(match *session.Match) []rest.Row {
	yes := actionButton(match, accept, "Accept", discordgo.SuccessButton)
	no := actionButton(match, decline, "Decline", discordgo.SecondaryButton)
	yes.Disabled, no.Disabled = match.Phase == store.Finished, match.Phase == store.Finished
	return []rest.Row{{yes, no}}
}

type controls struct {
	rows []rest.Row
	// hasButtons is false if the game's buttons had to make way for Rematch.
	hasButtons bool
}

func gameControls(match *session.Match, view arcade.View) controls {
	var rows []rest.Row
	for _, buttons := range view.Buttons {
		rows = append(rows, moveButtons(match, buttons))
	}
	for part, picked := range match.Picked(len(view.Pickers)) {
		rows = append(rows, menu(match, part, view.Pickers[part], picked))
	}
	if match.Phase != store.Finished || match.InTournament() {
		return controls{rows, true}
	}
	again := rest.Row{actionButton(match, rematch, "Rematch", discordgo.PrimaryButton)}
	if len(rows) == maxRows {
		return controls{[]rest.Row{again}, false}
	}
	return controls{append(rows, again), true}
}

func moveButtons(match *session.Match, buttons []arcade.Button) rest.Row {
	components := make(rest.Row, len(buttons))
	for i, button := range buttons {
		component := rest.Control{
			CustomID: control{match.ID, play, string(button.Move)}.String(),
			Label:    button.Label.String(),
			Style:    emphasisStyles[button.Emphasis],
			Disabled: button.Disabled || match.Phase == store.Finished,
		}
		if button.Emoji != "" {
			component.Emoji = &discordgo.ComponentEmoji{Name: button.Emoji}
		}
		components[i] = component
	}
	return components
}

func menu(match *session.Match, part int, picker arcade.Picker, picked string) rest.Row {
	options := make([]discordgo.SelectMenuOption, len(picker.Values))
	for i, value := range picker.Values {
		options[i] = discordgo.SelectMenuOption{Label: picker.Name.String() + " " + value, Value: value, Default: value == picked}
	}
	return rest.Row{{
		CustomID:    control{match.ID, pick, strconv.Itoa(part)}.String(),
		Placeholder: picker.Name.String(),
		Options:     options,
		Disabled:    match.Phase == store.Finished,
	}}
}
