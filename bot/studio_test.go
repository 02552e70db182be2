package bot

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/internal/ids"
)

func requestFrom(guild ids.Guild, member ids.Member) *request {
	return &request{Guild: guild, User: user{ID: member}}
}

func TestOneServerCannotFillTheStudio(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		finish := make(chan struct{})
		slow := newStudio().queue(func(context.Context, *request) (reply, error) { <-finish; return reply{}, nil })
		for member := range maxStudioQueue {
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
func TestAMemberKeepsTheirPlaceInTheStudioUntilTheLastPartIsSent(t *testing.T) {
	inParts := newStudio().queue(func(context.Context, *request) (reply, error) { return reply{more: aside("part 2")}, nil })
	req := requestFrom("1", "A")
	first, err := inParts(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	for range first.more {
		if _, err := inParts(t.Context(), req); !errors.Is(err, errBusy) {
			t.Errorf("a second began beside the first: %v", err)
		}
	}
	if _, err := inParts(t.Context(), req); err != nil {
		t.Errorf("the place was not given back: %v", err)
	}
}
