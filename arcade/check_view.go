package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/render"
)

// Discord's limits on a message's buttons, and what the host takes of them.
const (
	maxRows        = 5
	maxButtonsARow = 5
	maxLabel       = 80
	maxPickValues  = (maxRows - 1) * maxButtonsARow
	// A button's id has 100 characters for a match's id, an action and the move.
	maxMove = 100 - (26 + 1) - (9 + 1)
)

// CheckViews reports the first way in which a state cannot be shown in Discord:
// to everyone, to one of its seats, or in words.
func (d *Definition) CheckViews(state games.State, seats int) error {
	public, rows := d.View(state), maxRows
	if d.SeatView != nil {
		rows-- // for the host's own buttons
	}
	if err := cmp.Or(checkPhrase("Title", public.Title, 1, maxMessage), public.check(rows, seats), public.checkOnePicks(state, seats), d.checkListed(public.icons())); err != nil {
		return fmt.Errorf("the view: %w", err)
	}
	for seat := 0; seat < seats && d.SeatView != nil; seat++ {
		private := d.SeatView(state, games.Seat(seat))
		if err := cmp.Or(private.check(maxRows, 1), d.checkListed(private.icons())); err != nil {
			return fmt.Errorf("the view of seat %d: %w", seat, err)
		}
		if len(private.Pickers) > 0 {
			return fmt.Errorf("the view of seat %d: a private view cannot have Pickers: use Buttons", seat)
		}
	}
	if d.RealTime == nil {
		return nil
	}
	if public.Scene == nil {
		return errors.New("the view of a real-time game needs a Scene")
	}
	closeup := d.RealTime.Closeup(state)
	return cmp.Or(checkScene("Closeup", &closeup), checkPhrase("Describe", d.RealTime.Describe(state), 1, maxMessage-hostText))
}

func (v View) check(rows, seats int) error {
	pickerRows, longestMove := 0, []string{}
	for _, picker := range v.Pickers {
		if err := picker.check(); err != nil {
			return fmt.Errorf("picker %q: %w", picker.Name, err)
		}
		pickerRows = max(pickerRows, (len(picker.Values)+maxButtonsARow-1)/maxButtonsARow)
		longestMove = append(longestMove, slices.MaxFunc(picker.Values, func(a, b string) int { return typed.Length(a) - typed.Length(b) }))
	}
	if len(v.Pickers) > 0 {
		rows = maxRows - 1 // for Back
		if err := checkMove(strings.Join(longestMove, ",")); err != nil {
			return err
		}
	}
	if used := len(v.Buttons) + pickerRows; used > rows {
		return fmt.Errorf("it has too many buttons: %d rows of buttons and pickers, with room for %d", used, rows)
	}
	if err := cmp.Or(v.checkButtons(), checkScene("Scene", v.Scene)); err != nil {
		return err
	}
	return v.checkText(min(seats, maxSeatsNamed))
}

// checkOnePicks is needed because a match has one half-picked move, which everyone sees.
func (v View) checkOnePicks(state games.State, seats int) error {
	movers := 0
	for seat := 0; seat < seats && len(v.Pickers) > 0; seat++ {
		if len(state.Moves(games.Seat(seat))) > 0 {
			movers++
		}
	}
	if movers > 1 {
		return errors.New("it has Pickers while several seats are to move: use Buttons")
	}
	return nil
}

func (v View) checkButtons() error {
	var moves []games.Move
	for i, row := range v.Buttons {
		if len(row) == 0 {
			return fmt.Errorf("row %d has no buttons", i+1)
		}
		if len(row) > maxButtonsARow {
			return fmt.Errorf("it has too many buttons: %d in row %d, with room for %d", len(row), i+1, maxButtonsARow)
		}
		for _, button := range row {
			if slices.Contains(moves, button.Move) {
				return fmt.Errorf("two buttons have the move %q: each needs its own, even if it is disabled", button.Move)
			}
			if err := button.check(); err != nil {
				return fmt.Errorf("button %.70q: %w", button.Move, err)
			}
			moves = append(moves, button.Move)
		}
	}
	return nil
}

func (b Button) check() error {
	switch {
	case b.Emoji == "" && strings.TrimSpace(b.Label.String()) == "":
		return errors.New("it needs a Label or an Emoji")
	case b.Emoji != "" && !isOneEmoji(b.Emoji):
		return fmt.Errorf("%q is not one emoji: a symbol such as an arrow needs U+FE0F after it", b.Emoji)
	case b.Emphasis > render.Winning:
		return fmt.Errorf("there is no Emphasis %d", b.Emphasis)
	}
	return cmp.Or(checkMove(string(b.Move)), checkPhrase("Label", b.Label, 0, maxLabel))
}

func (p Picker) check() error {
	if len(p.Values) < 1 || len(p.Values) > maxPickValues {
		return fmt.Errorf("it has %d values, and needs 1 to %d", len(p.Values), maxPickValues)
	}
	for i, value := range p.Values {
		if strings.Contains(value, ",") || slices.Contains(p.Values[:i], value) {
			return fmt.Errorf("the value %q is there twice, or holds a comma", value)
		}
		if err := checkMove(value); err != nil {
			return err
		}
	}
	return checkPhrase("Name", p.Name, 1, maxLabel)
}

func checkMove(move string) error {
	if move == "" || typed.Length(move) > maxMove || strings.Contains(move, "\n") {
		return fmt.Errorf("a move must be 1 to %d characters, on one line", maxMove)
	}
	return nil
}

func checkScene(field string, scene *render.Scene) error {
	if scene != nil && (min(scene.Width, scene.Height) < 1 || len(scene.Cells) != scene.Width*scene.Height) {
		return fmt.Errorf("its %s is %d×%d, with %d cells: make it with render.NewScene", field, scene.Width, scene.Height, len(scene.Cells))
	}
	return nil
}

// isOneEmoji goes by width: an emoji is one wide character, or asks to be one with U+FE0F.
func isOneEmoji(text string) bool {
	return uniseg.GraphemeClusterCount(text) == 1 && (uniseg.StringWidth(text) == 2 || strings.ContainsRune(text, '\uFE0F'))
}
