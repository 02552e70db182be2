package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// highCard deals each seat two cards that only it may see. The seats lay one
// each in turn, and the highest card laid wins.
type highCard struct{ Players int }

type highCardState struct {
	players int
	laid    []int
}

func hand(seat games.Seat) [2]int { return [2]int{7001 + 2*int(seat), 7002 + 2*int(seat)} }

func (g highCard) Seats() int                        { return g.Players }
func (g highCard) Start(uint64) (games.State, error) { return highCardState{players: g.Players}, nil }

func (s highCardState) Moves(seat games.Seat) []games.Move {
	if int(seat) != len(s.laid) || s.Outcome().Over {
		return nil
	}
	return []games.Move{"low", "high"}
}

func (s highCardState) Play(seat games.Seat, move games.Move) (games.State, error) {
	card := slices.Index(s.Moves(seat), move)
	if card < 0 {
		return nil, games.ErrNotYourTurn
	}
	s.laid = append(slices.Clip(s.laid), hand(seat)[card])
	return s, nil
}

func (s highCardState) Outcome() games.Outcome {
	if len(s.laid) < s.players {
		return games.Outcome{}
	}
	return games.Win(games.Seat(slices.Index(s.laid, slices.Max(s.laid))))
}

func highCardFor(seats arcade.Seats) *arcade.Definition {
	return &arcade.Definition{
		Name: "high-card", Summary: phrase.Literal("Lay the highest card"), HowToPlay: phrase.Literal("Lay a card from your hand."), Seats: seats,
		New: func(setup arcade.Setup) (games.Game, error) { return highCard{setup.Players}, nil },
		View: arcade.Typed(func(s highCardState) arcade.View {
			return arcade.View{Title: phrase.Literal("High card"), Note: phrase.Literal(fmt.Sprintf("%d laid", len(s.laid)))}
		}),
		SeatView: func(_ games.State, seat games.Seat) arcade.View {
			cards := hand(seat)
			return arcade.View{
				Note:    phrase.Literal(fmt.Sprint("You hold ", cards)),
				Buttons: [][]arcade.Button{{{Move: "low", Label: phrase.Int(cards[0])}, {Move: "high", Label: phrase.Int(cards[1])}}},
			}
		},
	}
}

// countdown is a puzzle: take 2s and 3s from 7, and end on exactly nothing.
type countdown struct{}

type countdownState int

func (countdown) Seats() int                        { return 1 }
func (countdown) Start(uint64) (games.State, error) { return countdownState(7), nil }

func (s countdownState) Moves(seat games.Seat) []games.Move {
	if s <= 0 || seat != games.First {
		return nil
	}
	return []games.Move{"2", "3"}
}

func (s countdownState) Play(seat games.Seat, move games.Move) (games.State, error) {
	at := slices.Index(s.Moves(seat), move)
	if at < 0 {
		return nil, games.Refusal("Take 2 or 3.")
	}
	return s - countdownState(2+at), nil
}

func (s countdownState) Outcome() games.Outcome {
	if s == 0 {
		return games.Outcome{Over: true, Won: true, Score: 10}
	}
	return games.Outcome{Over: s < 0}
}

func puzzle() *arcade.Definition {
	return &arcade.Definition{
		Name: "countdown", Summary: phrase.Literal("End on nothing"), HowToPlay: phrase.Literal("Take 2 or 3."), Seats: arcade.Seats{Min: 1, Max: 1},
		New: func(arcade.Setup) (games.Game, error) { return countdown{}, nil },
		View: arcade.Typed(func(s countdownState) arcade.View {
			return arcade.View{
				Title: phrase.Literal("Countdown"), Note: phrase.Literal(fmt.Sprint(s, " left")),
				Buttons: [][]arcade.Button{{{Move: "2", Label: phrase.Int(2)}, {Move: "3", Label: phrase.Int(3)}}},
			}
		}),
	}
}

// withGame runs a test on a bot that offers one game, and none of the built-in ones.
func withGame(t *testing.T, game *arcade.Definition, test func(t *testing.T, c *club)) {
	t.Helper()
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.Games = arcade.List{game}
		c.start()
		test(t, c)
	})
}
