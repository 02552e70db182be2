package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/render"
)

// A finished match keeps its controls, disabled, wherever there is room: a
// press already on its way to an id that has gone would fail.

const maxRows = 5

var emphasisStyles = [...]rest.Style{render.Plain: rest.Secondary, render.Latest: rest.Primary, render.Winning: rest.Success}

func challengeButtons(reader words.Reader, m *match.Match) []rest.Row {
	open := m.Phase != match.Finished
	return []rest.Row{{
		reader.Button(Accept.ID(m.ID), locale.Say("button.accept"), rest.Success, open),
		reader.Button(Decline.ID(m.ID), locale.Say("button.decline"), rest.Secondary, open),
	}}
}

// gameControls also reports whether the game's own buttons are there. They may have to make way for Rematch.
func gameControls(reader words.Reader, m *match.Match, view arcade.View) (rows []rest.Row, hasButtons bool) {
	rows = moveButtons(reader, m, Play, view)
	own := hostButtons(reader, m)
	if len(view.Pickers) > 0 {
		rows = append(rows, partButtons(reader, m, view.Pickers)...)
		own = append(backButton(reader, m), own...)
	}
	switch {
	case len(own) == 0:
		return rows, true
	case len(rows) < maxRows:
		return append(rows, own), true
	case m.Phase == match.Finished:
		return []rest.Row{own}, false
	default:
		return rows, true // /resign does for Quit.
	}
}

func hostButtons(reader words.Reader, m *match.Match) (row rest.Row) {
	over, again := m.Phase == match.Finished, locale.Say("button.play-again")
	switch {
	case m.Definition.SeatView == nil:
	case m.Timed() && m.Scores() != nil:
		row = append(row, reader.Button(Hand.ID(m.ID), locale.Say("button.my-place"), rest.Primary, true))
	default:
		row = append(row, reader.Button(Hand.ID(m.ID), locale.Say("button.hand"), rest.Primary, !over))
	}
	if m.Solo() {
		row = append(row, reader.Button(Quit.ID(m.ID), locale.Say("button.quit"), rest.Secondary, !over))
	}
	if m.Definition.Seats.IsDuel() {
		again = locale.Say("button.rematch")
	}
	if over && !m.Arranged() {
		row = append(row, reader.Button(Rematch.ID(m.ID), again, rest.Primary, true))
	}
	return row
}

func moveButtons(reader words.Reader, m *match.Match, plays interact.Button[ids.Match], view arcade.View) []rest.Row {
	rows := make([]rest.Row, len(view.Buttons))
	for y, buttons := range view.Buttons {
		rows[y] = make(rest.Row, len(buttons))
		for x, button := range buttons {
			enabled := !button.Disabled && m.Phase != match.Finished
			rows[y][x] = reader.Button(plays.IDWith(m.ID, string(button.Move)), button.Label, emphasisStyles[button.Emphasis], enabled)
			rows[y][x].Emoji = reader.Emoji(button.Icon, button.Emoji)
		}
	}
	return rows
}
