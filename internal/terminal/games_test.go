package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// cards is a game in which each seat holds a low card and a high one, and the first high card wins.
type cards struct {
	seats, turns int
	outcome      games.Outcome
}

func (c cards) Seats() int                        { return c.seats }
func (c cards) Start(uint64) (games.State, error) { return c, nil }
func (c cards) Outcome() games.Outcome            { return c.outcome }

func (c cards) Moves(seat games.Seat) []games.Move {
	if c.outcome.Over || int(seat) != c.turns%c.seats {
		return nil
	}
	return []games.Move{"low", "high"}
}

func (c cards) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !slices.Contains(c.Moves(seat), move) {
		return nil, games.Refusal("You hold no such card.")
	}
	c.turns++
	c.outcome = games.Outcome{Over: move == "high", Won: move == "high", Winner: seat, Score: c.turns}
	return c, nil
}

var cardGame = &arcade.Definition{
	Name:  "cards",
	Seats: arcade.Seats{Min: 1, Max: 4},
	New:   func(setup arcade.Setup) (games.Game, error) { return cards{seats: setup.Players}, nil },
	View: arcade.Typed(func(cards) arcade.View {
		return arcade.View{Title: phrase.Literal("Cards"), Sides: []phrase.Phrase{phrase.Literal("dealer")}}
	}),
	SeatView: func(_ games.State, seat games.Seat) arcade.View {
		return arcade.View{
			Note:    phrase.Literal(fmt.Sprintf("secret %d", seat+1)),
			Buttons: [][]arcade.Button{{{Move: "low", Label: phrase.Literal("Two")}}, {{Move: "high", Label: phrase.Literal("Ace")}}},
		}
	},
}

func dealCards(t *testing.T, players int) Match {
	t.Helper()
	match, err := NewMatch(cardGame, Choices{Players: players})
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func sitAtMatch(t *testing.T, match Match) *player {
	t.Helper()
	b, err := newBoard(match, Style{})
	if err != nil {
		t.Fatal(err)
	}
	return sitAt(b)
}

func TestAHandShowsOnlyOnceTheKeyboardIsPassed(t *testing.T) {
	p := sitAtMatch(t, dealCards(t, 3))
	for seat := 1; seat <= 3; seat++ {
		p.sees(t, fmt.Sprintf("Pass the keyboard to Player %d.", seat))
		if screen := p.model.View().Content; strings.Contains(screen, "secret") {
			t.Fatalf("a hand shows:\n%s", screen)
		}
		p.press(' ')
		p.sees(t, fmt.Sprintf("secret %d", seat))
		p.sees(t, "[Two]")
		p.press(' ')
	}
	p.press([]rune(" sssd")...)
	p.sees(t, "[Ace]")
	p.press(' ')
	p.sees(t, "Player 1 wins!")
}

func TestAnyNumberOfSeatsPlayLineByLine(t *testing.T) {
	for players, wants := range map[int][]string{
		1: {"secret 1\nScore 0.\nYour move (low = Two; high = Ace): You hold no such card.", "You win! Score 3.\n"},
		4: {"Player 1: dealer\nsecret 2\nPlayer 2 to move.", "Player 1: dealer\nPlayer 3 wins!\n"},
	} {
		var out strings.Builder
		lines := "king\n" + strings.Repeat("x", 5000) + "\n LOW \r\n\nlow\nHigh"
		if err := dealCards(t, players).PlayLines(strings.NewReader(lines), &out, Style{}); err != nil {
			t.Fatal(err)
		}
		for _, want := range append(wants, "too long") {
			if strings.Count(out.String(), want) != 1 {
				t.Errorf("with %d, the output should have one %q:\n%s", players, want, &out)
			}
		}
	}
}

func TestAButtonForEachColumnStandsUnderIt(t *testing.T) {
	game := *cardGame
	game.View = func(games.State) arcade.View {
		scene := render.NewScene(2, 1, &render.Sprite{ASCII: render.Glyphs{Plain: "."}})
		return arcade.View{Scene: &scene, Buttons: [][]arcade.Button{{{Move: "low", Label: phrase.Int(1)}}, {{Move: "high", Label: phrase.Int(2)}}}}
	}
	game.SeatView = nil
	p := sitAtMatch(t, Match{Definition: &game, Game: cards{seats: 2}})
	p.press('d')
	margin := strings.Repeat(" ", 17)
	p.sees(t, "│"+margin+" . │ . ")
	p.sees(t, "│"+margin+" 1  [2]")
}

func TestAChoiceThatCannotBeMetIsNamed(t *testing.T) {
	game := *cardGame
	game.Options = []arcade.Option{{Name: "decks", Min: 1, Max: 2, Default: 1}}
	for want, choices := range map[string]Choices{
		"from 1 to 4 players":  {Players: 5},
		"no computer opponent": {Level: "easy"},
		`no option "jokers"`:   {Options: map[string]int{"jokers": 1}},
		"decks cannot be 3":    {Options: map[string]int{"decks": 3}},
	} {
		if _, err := NewMatch(&game, choices); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
