package present

import (
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// A finished match keeps its controls, disabled, wherever there is room: a
// press already on its way to an id that has gone would fail.

const maxRows = 5

var emphasisStyles = [...]rest.Style{render.Plain: rest.Secondary, render.Latest: rest.Primary, render.Winning: rest.Success}

func challengeButtons(reader words.Reader, match *session.Match) []rest.Row {
	open := match.Phase != store.Finished
	return []rest.Row{{
		reader.Button(Accept.ID(match.ID), locale.Say("button.accept"), rest.Success, open),
		reader.Button(Decline.ID(match.ID), locale.Say("button.decline"), rest.Secondary, open),
	}}
}

// gameControls also reports whether the game's own buttons are there. They may have to make way for Rematch.
func gameControls(reader words.Reader, match *session.Match, view arcade.View) (rows []rest.Row, hasButtons bool) {
	for _, buttons := range view.Buttons {
		rows = append(rows, moveButtons(reader, match, buttons))
	}
	for part, picked := range match.Picked(len(view.Pickers)) {
		rows = append(rows, menu(reader, match, part, view.Pickers[part], picked))
	}
	if match.Phase != store.Finished || match.InTournament() {
		return rows, true
	}
	again := rest.Row{reader.Button(Rematch.ID(match.ID), locale.Say("button.rematch"), rest.Primary, true)}
	if len(rows) == maxRows {
		return []rest.Row{again}, false
	}
	return append(rows, again), true
}

func moveButtons(reader words.Reader, match *session.Match, buttons []arcade.Button) rest.Row {
	row := make(rest.Row, len(buttons))
	for i, button := range buttons {
		enabled := !button.Disabled && match.Phase != store.Finished
		row[i] = reader.Button(Play.IDWith(match.ID, string(button.Move)), button.Label, emphasisStyles[button.Emphasis], enabled)
		row[i].Emoji.Name = button.Emoji
	}
	return row
}

func menu(reader words.Reader, match *session.Match, part int, picker arcade.Picker, picked string) rest.Row {
	options := make([]rest.MenuOption, len(picker.Values))
	for i, value := range picker.Values {
		label := locale.Say("match.menu-option", phrase.With("menu", picker.Name), phrase.Text("value", value))
		options[i] = rest.MenuOption{Label: reader.Plain(label), Value: value, Picked: value == picked}
	}
	return rest.Row{{
		CustomID:    Pick.IDWith(match.ID, strconv.Itoa(part)),
		Placeholder: reader.Plain(picker.Name),
		Options:     options,
		Disabled:    match.Phase == store.Finished,
	}}
}
