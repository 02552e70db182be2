package arcade_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
	"github.com/clubcade/clubcade/phrase"
)

var book = phrase.MustLoad(fstest.MapFS{"en.json": {Data: []byte(`{"score": "Score {{score}}"}`)}})

func text(length int) phrase.Phrase { return phrase.Literal(strings.Repeat("x", length)) }

// wantRefusal checks that a game is refused by name, with a cause.
func wantRefusal(t *testing.T, list arcade.List, name, cause string) {
	t.Helper()
	if err := list.Check(); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q and %q", err, name, cause)
	}
}

func making(game games.Game, err error) func(arcade.Setup) (games.Game, error) {
	return func(arcade.Setup) (games.Game, error) { return game, err }
}

func options(prefix string, n int) (all []arcade.Option) {
	for i := range n {
		all = append(all, arcade.Option{Name: fmt.Sprint(prefix, i), Help: text(1)})
	}
	return all
}

type (
	forgetful struct {
		countdown
		secret int
	}
	unstorable struct {
		countdown
		Rule func()
	}
	unstartable struct{ countdown }
)

func (unstartable) Start(uint64) (games.State, error) { return nil, games.Refusal("Not today.") }

func TestADefinitionThatCannotWorkIsRefused(t *testing.T) {
	type D = *arcade.Definition
	usual := countdown{Players: 2, From: 9}
	for _, c := range []struct {
		cause string
		spoil func(D)
	}{
		{"a name must be", func(d D) { d.Name = "" }},
		{"a name must be", func(d D) { d.Name = "Countdown" }},
		{"a name must be", func(d D) { d.Name = "count down" }},
		{"a name must be", func(d D) { d.Name = strings.Repeat("x", 33) }},
		{"from 0 to 2 seats", func(d D) { d.Seats.Min = 0 }},
		{"from 3 to 2 seats", func(d D) { d.Seats.Min = 3 }},
		{"from 2 to 101 seats", func(d D) { d.Seats.Max = 101 }},
		{"New is missing", func(d D) { d.New = nil }},
		{"View is missing", func(d D) { d.View = nil }},
		{"Summary is missing", func(d D) { d.Summary = phrase.Literal(" ") }},
		{"Summary has 101 characters", func(d D) { d.Summary = text(101) }},
		{"HowToPlay is missing", func(d D) { d.HowToPlay = phrase.Phrase{} }},
		{`no sentence has the key "rules"`, func(d D) { d.HowToPlay = book.Say("rules") }},
		{"its Terminal: no sentence", func(d D) { d.Terminal.Summary = book.Say("flag") }},
		{`option "From": a name`, func(d D) { d.Options[0].Name = "From" }},
		{"the host keeps", func(d D) { d.Options[0].Name = "clock" }},
		{"Min of 51", func(d D) { d.Options[0].Min = 51 }},
		{"Help is missing", func(d D) { d.Options[0].Help = phrase.Phrase{} }},
		{"two options", func(d D) { d.Options = append(d.Options, d.Options[0]) }},
		{"21 options", func(d D) { d.Options = options("o", 21) }},
		{"New fails: no luck", func(d D) { d.New = making(nil, errors.New("no luck")) }},
		{"New returns no game", func(d D) { d.New = making(nil, nil) }},
		{"New panics: oops", func(d D) { d.New = func(arcade.Setup) (games.Game, error) { panic("oops") } }},
		{"Start fails: Not today.", func(d D) { d.New = making(unstartable{usual}, nil) }},
		{"Seats() is 2, but Setup.Players is 4", func(d D) { d.Seats.Max, d.New = 4, making(usual, nil) }},
		{"do not survive JSON", func(d D) { d.New = making(forgetful{usual, 1}, nil) }},
		{"do not survive JSON", func(d D) { d.New = making(unstorable{countdown: usual}, nil) }},
		{"a view of the opening panics", func(d D) { d.View = frogger.Game.View }},
		{"RealTime is only for", func(d D) { d.RealTime = frogger.Game.RealTime }},
		{"needs a Beat()", func(d D) { d.Seats, d.RealTime = frogger.Game.Seats, frogger.Game.RealTime }},
		{"Describe and Closeup", func(d D) { *d = *frogger.Game; d.RealTime = new(arcade.RealTime) }},
		{"needs a Scene", func(d D) { *d = *frogger.Game; d.View = showing(arcade.View{Title: text(1)}) }},
		{"an Opponent is only", func(d D) { d.Seats.Max, d.Opponent = 3, new(arcade.Opponent) }},
		{"an Analyst is only", func(d D) { d.Seats.Max, d.Analyst = 3, new(arcade.Analyst) }},
		{"Evaluate and Review", func(d D) { d.Analyst = new(arcade.Analyst) }},
	} {
		game := defineCountdown()
		c.spoil(game)
		wantRefusal(t, arcade.List{game}, fmt.Sprintf("game %q", game.Name), c.cause)
	}
}

func TestAnOpponentThatCannotWorkIsRefused(t *testing.T) {
	type O = *arcade.Opponent
	for cause, spoil := range map[string]func(O){
		"no Move":                func(o O) { o.Move = nil },
		"0 levels":               func(o O) { o.Levels = nil },
		"26 levels":              func(o O) { o.Levels = slices.Repeat(o.Levels, 26) },
		"two levels":             func(o O) { o.Levels = slices.Repeat(o.Levels, 2) },
		`level "Hard!": a name`:  func(o O) { o.Levels = append(o.Levels, "Hard!") },
		`DefaultLevel "" is not`: func(o O) { o.DefaultLevel = "" },
		`Expert "best" is not`:   func(o O) { o.Expert = "best" },
		"BestOf is 2":            func(o O) { o.BestOf = 2 },
		"BestOf is -1":           func(o O) { o.BestOf = -1 },
	} {
		game := defineCountdown()
		game.Opponent = &arcade.Opponent{
			Levels: []string{"easy"}, DefaultLevel: "easy",
			Move: func(context.Context, arcade.Position) (games.Move, error) { return "1", nil },
		}
		spoil(game.Opponent)
		wantRefusal(t, arcade.List{game}, "countdown", cause)
	}
}

func TestAListThatCannotWorkIsRefused(t *testing.T) {
	wantRefusal(t, arcade.List{defineCountdown(), nil}, "game 2", "nil")
	wantRefusal(t, arcade.List{defineCountdown(), defineCountdown()}, "countdown", "two games")

	var many arcade.List
	for i := range 26 {
		game := defineCountdown()
		game.Name = fmt.Sprint("game", i+1)
		many = append(many, game)
	}
	wantRefusal(t, many, "game26", "only 25 games")
	many[0].Options, many[1].Options = options("a", 11), options("b", 10)
	wantRefusal(t, many[:2], "game2", "21 options")
}

func BenchmarkCheck(b *testing.B) {
	list := builtin.Games()
	for b.Loop() {
		if err := list.Check(); err != nil {
			b.Fatal(err)
		}
	}
}
