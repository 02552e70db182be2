package interact

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

func requestFrom(guild ids.Guild, member ids.Member) *Request {
	return &Request{Interaction: discord.Interaction{Guild: guild, User: discord.User{ID: member}}}
}

func TestOneServerCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		finish := make(chan struct{})
		slow := NewQueue().Slow(func(context.Context, *Request) (Reply, error) { <-finish; return Reply{}, nil })
		for member := range maxQueued {
			go func() { _, _ = slow(t.Context(), requestFrom("1", ids.Member(strconv.Itoa(member)))) }()
		}
		synctest.Wait()
		go func() {
			if _, err := slow(t.Context(), requestFrom("2", "A")); err != nil {
				t.Errorf("another server was refused: %v", err)
			}
		}()
		synctest.Wait()
		close(finish)
		synctest.Wait()
	})
}

// An export makes its later parts, of megabytes each, as they are sent.
func TestAMemberKeepsTheirPlaceInTheQueueUntilTheLastPartIsSent(t *testing.T) {
	inParts := NewQueue().Slow(func(context.Context, *Request) (Reply, error) {
		return Reply{More: new(Request).Aside(phrase.Literal("part 2"))}, nil
	})
	req := requestFrom("1", "A")
	first, err := inParts(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	for range first.More {
		if _, err := inParts(t.Context(), req); !errors.Is(err, errBusy) {
			t.Errorf("a second began beside the first: %v", err)
		}
	}
	if _, err := inParts(t.Context(), req); err != nil {
		t.Errorf("the place was not given back: %v", err)
	}
}
