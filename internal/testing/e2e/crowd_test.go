package e2e

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// clicksInFlight is how many members of a crowd are waiting for an answer at any moment.
const clicksInFlight = 32

// A crowd is many pairs of members, each pair in a channel of its own. It finds
// buttons by their places, so it can play any bot's tic-tac-toe.
type crowd struct {
	t      testing.TB
	pairs  []chattest.Chat
	boards []sandbox.Message
}

func newCrowd(t testing.TB, chat chattest.Chat, pairs int) *crowd {
	c := &crowd{t: t, boards: make([]sandbox.Message, pairs)}
	for range pairs {
		c.pairs = append(c.pairs, chat.WithNewPlayers().In(sandbox.ChannelOptions{}))
	}
	return c
}

// each has every pair take one step.
func (c *crowd) each(step func(i int, pair chattest.Chat) error) {
	c.t.Helper()
	var steps errgroup.Group
	steps.SetLimit(clicksInFlight)
	for i, pair := range c.pairs {
		steps.Go(func() error { return step(i, pair) })
	}
	if err := steps.Wait(); err != nil {
		c.t.Fatal(err)
	}
}

func (c *crowd) challenge() {
	c.each(func(i int, pair chattest.Chat) error {
		answer, err := answered(pair.Command(pair.A, pair.Channel, "tictactoe", sandbox.User("opponent", pair.B)))
		c.boards[i] = answer.Message
		return err
	})
}

func (c *crowd) accept() {
	c.each(func(i int, pair chattest.Chat) error {
		_, err := c.press(i, pair.B, 1, 1)
		return err
	})
}

// playToDraws plays a round at a time, and returns how long each move waited for its answer.
func (c *crowd) playToDraws() []time.Duration {
	waits := make([][]time.Duration, len(c.pairs))
	for _, move := range drawnGame {
		x, y := int(move[0]-'0'), int(move[2]-'0')
		c.each(func(i int, pair chattest.Chat) error {
			wait, err := c.press(i, pair.LastMentioned(pair.Now(c.boards[i])), x, y)
			waits[i] = append(waits[i], wait)
			return err
		})
	}
	return slices.Concat(waits...)
}

// press presses a pair's button, which must redraw their message.
func (c *crowd) press(i int, member sandbox.Member, x, y int) (time.Duration, error) {
	board := c.boards[i]
	answer, err := answered(c.pairs[i].Press(member, board.ID, board.Rows[y-1][x-1].CustomID))
	if err == nil && answer.Type != sandbox.Update {
		err = fmt.Errorf("a press got an answer of type %d:\n%s", answer.Type, answer.Message.Content)
	}
	c.boards[i] = answer.Message
	return answer.After, err
}

func answered(in *sandbox.Interaction, err error) (sandbox.Answer, error) {
	if err != nil {
		return sandbox.Answer{}, err
	}
	return in.Wait(context.Background()) // The stand-in ends the wait after three seconds.
}
