package match

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// A game with more moves than a message has buttons spells them in parts, such
// as a column and then a row.

var errPartOfMove = errors.New("the move is not whole yet")

// Spell takes a tap on a part's button. The button carries every part up to its
// own, so one left from an earlier choice is refused. Fewer parts are a step back.
func Spell(parts []string) Action {
	return func(m *Match, click Click, now time.Time) error {
		seat, _ := m.SeatOf(click.Member)
		hasty := seat >= 0 && m.isDoubleClick(click, seat) // Asked before the click is noted.
		return inTurn(func(m *Match, seat games.Seat) (games.Move, error) {
			pickers, last := m.View().Pickers, len(parts)-1
			switch {
			case !m.isToMove(seat):
				return "", games.ErrNotYourTurn
			case len(pickers) == 0, last >= len(pickers), last >= 0 && !slices.Contains(pickers[last].Values, parts[last]):
				return "", errNoSuchControl
			case last > 0 && !slices.Equal(parts[:last], m.picked(last)):
				return "", errOldChoice
			case last > 0 && hasty && mayShareAPlace(pickers[last-1], pickers[last], parts[last-1], parts[last]):
				return "", errDoubleClick
			}
			draft := make([]string, len(pickers))
			copy(draft, parts)
			return m.draft(draft)
		})(m, click, now)
	}
}

// mayShareAPlace is true if the button for next may have appeared under the finger that chose first.
func mayShareAPlace(before, after arcade.Picker, first, next string) bool {
	return len(before.Values) != len(after.Values) || slices.Index(before.Values, first) == slices.Index(after.Values, next)
}

// Pick takes one part from a menu, in any order. Only old messages have menus.
func Pick(part int, value string) Action {
	return inTurn(func(m *Match, seat games.Seat) (games.Move, error) {
		if !m.isToMove(seat) {
			return "", games.ErrNotYourTurn
		}
		pickers := m.View().Pickers
		if part < 0 || part >= len(pickers) || !slices.Contains(pickers[part].Values, value) {
			return "", errNoSuchControl
		}
		parts := m.picked(len(pickers))
		parts[part] = value
		return m.draft(parts)
	})
}

// Spelled returns the parts chosen so far, up to the first that is missing.
func (m *Match) Spelled() []string {
	parts := strings.Split(m.Draft, ",")
	return parts[:max(slices.Index(parts, ""), 0)]
}

// picked returns so many parts of the draft, with "" for those to come.
func (m *Match) picked(parts int) []string {
	picked := make([]string, parts)
	copy(picked, strings.Split(m.Draft, ","))
	return picked
}

// draft notes the parts, and returns the move once none is missing.
func (m *Match) draft(parts []string) (games.Move, error) {
	if m.Draft = strings.Join(parts, ","); slices.Contains(parts, "") {
		return "", errPartOfMove
	}
	return games.Move(m.Draft), nil
}
