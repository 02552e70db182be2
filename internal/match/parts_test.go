package match_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

func TestOnlyTheCellThatWasSpelledIsPlayed(t *testing.T) {
	tap := func(parts ...string) match.Action { return match.Spell(parts) }
	for name, test := range map[string]struct {
		actions []match.Action
		want    games.Move
	}{
		"two taps":                 {[]match.Action{tap("4"), tap("4", "6")}, "4,6"},
		"a row with no column":     {[]match.Action{tap("4", "6")}, ""},
		"a row of an older column": {[]match.Action{tap("4"), tap("5"), tap("4", "6")}, ""},
		"a row after Back":         {[]match.Action{tap("4"), tap(), tap("4", "6")}, ""},
		"a column twice":           {[]match.Action{tap("4"), tap("4")}, ""},
		"too many parts":           {[]match.Action{tap("4"), tap("4", "6", "1")}, ""},
		"both menus":               {[]match.Action{match.Pick(1, "6"), match.Pick(0, "4")}, "4,6"},
		"a menu and then a tap":    {[]match.Action{match.Pick(0, "4"), tap("4", "6")}, "4,6"},
	} {
		t.Run(name, func(t *testing.T) {
			setup := definition.Game.UsualSetup()
			setup.Options["width"] = 9
			rules, err := match.NewRules(definition.Game, setup)
			if err != nil {
				t.Fatal(err)
			}
			record := match.Record{Rules: rules, Phase: match.Playing, Players: []match.Player{{Member: "A"}, {Member: "B"}}}
			m := match.Replay(record, arcade.List{definition.Game})
			for i, action := range test.actions {
				// A refusal shows as a move that was not played.
				_ = m.Do(action, match.Click{ID: ids.Interaction(strconv.Itoa(i + 1)), Member: "A"}, time.UnixMilli(1e9))
			}
			var want []games.Turn
			if test.want != "" {
				want = []games.Turn{{Seat: games.First, Move: test.want}}
			}
			if !slices.Equal(m.Turns, want) {
				t.Errorf("played %v, want %v", m.Turns, want)
			}
		})
	}
}
