package main

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/phrase"
)

// trail is a game that the command line has never heard of. It ends after four moves.
type trail struct{ moves string }

func (trail) Seats() int                        { return 2 }
func (trail) Start(uint64) (games.State, error) { return trail{}, nil }
func (g trail) Outcome() games.Outcome          { return games.Outcome{Over: strings.Count(g.moves, "/") == 4} }

func (g trail) Moves(seat games.Seat) []games.Move {
	if g.Outcome().Over || int(seat) != strings.Count(g.moves, "/")%2 {
		return nil
	}
	return []games.Move{"1", "2", "12"}
}

func (g trail) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !slices.Contains(g.Moves(seat), move) {
		return nil, games.Refusal("Choose 1, 2 or 12.")
	}
	return trail{g.moves + "/" + string(move)}, nil
}

var trailGame = &arcade.Definition{
	Name:  "trail",
	Seats: arcade.Seats{Min: 2, Max: 2},
	New:   func(arcade.Setup) (games.Game, error) { return trail{}, nil },
	View:  arcade.Typed(func(g trail) arcade.View { return arcade.View{Note: phrase.Literal(g.moves + ".")} }),
	Opponent: &arcade.Opponent{
		Levels: []string{"1", "2"}, DefaultLevel: "2",
		Move: func(_ context.Context, p arcade.Position) (games.Move, error) { return games.Move(p.Level), nil },
	},
	Analyst: &arcade.Analyst{Evaluate: func(context.Context, games.State) (arcade.Evaluation, error) {
		return arcade.Evaluation{Value: arcade.Draw, Best: "1"}, nil
	}},
}

func TestAGameInTheListGetsItsCommands(t *testing.T) {
	for line, want := range map[string]string{
		"trail --level 1":                "/12/1/12/1.\nIt is a draw.",
		"trail --computer-starts":        "/2/12/2/12.\nIt is a draw.",
		"trail --level 3":                "Choose 1 or 2.",
		"analyze --game trail 211":       "/2/1/1.\nPlayer 2 to move.",
		"analyze --game TRAIL 12 ２１":     "/12/2/1.\n",
		"analyze --game trail (1,2); 1":  "/1/2/1.\n",
		"analyze --game trail 1 291":     `move 3 ("9"): Choose`,
		"analyze --game trail 1111":      `move 4 ("1") ends the game`,
		"analyze --game trail --width 4": `trail has no option "width"`,
		"analyze --game frogger":         `--game: "frogger" cannot be analyzed`,
		"rps-duel":                       "unknown command",
	} {
		var out strings.Builder
		std := console{in: strings.NewReader("12\n12\n"), out: &out, err: &out}
		action, err := parse(rootCommand(std, append(builtin.Games(), trailGame)), strings.Fields(line), std)
		if err == nil {
			err = action()
		}
		if err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s: lacks %q:\n%s", line, want, &out)
		}
	}
}
