package session

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// unanswered cannot paint until the command has been answered, as Discord's tokens cannot.
type unanswered struct {
	lagging
	answered atomic.Bool
}

func (p *unanswered) Paint(_ context.Context, match *Match) (string, error) {
	if !p.answered.Load() {
		return "", ErrUnreachable
	}
	return p.paint(string(match.Phase))
}

func TestASecondCommandDoesNotEndAGameWhoseMessageIsOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		both := replicas(t, new(unanswered), new(unanswered))
		first := ok(both[0].Challenge(t.Context(), command(1, "A"), Token{}, tictactoe()))
		for _, m := range both {
			_, err := m.Challenge(t.Context(), command(2, "A"), Token{}, tictactoe())
			if busy, isBusy := errors.AsType[BusyError](err); !isBusy || busy.Match.Phase != store.Invited {
				t.Errorf("the second command got %v, want to hear of the first challenge", err)
			}
		}
		first.Done(t.Context(), Delivery{Shown: true, Message: "1"})
	})
}

func TestANewGameHasItsPainterBeforeAnyoneCanSeeIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := replicas(t, new(unanswered))[0]
		commit := make(chan struct{})
		go m.store.Transact(t.Context(), func(*store.Store) error { <-commit; return nil }) //nolint:errcheck // It only holds up the next write.
		synctest.Wait()
		go func() {
			ok(m.Challenge(t.Context(), command(1, "A"), Token{}, tictactoe())).Done(t.Context(), Delivery{Shown: true})
		}()
		synctest.Wait()
		if brush := m.brushes.take("1", 0); brush != nil {
			brush.release()
			t.Error("the brush is free while the match is being stored")
		}
		close(commit)
		synctest.Wait()
	})
}

func TestAMessageThatArrivesAfterItsGameWasGivenUpSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		message := new(wall)
		discord := &unanswered{lagging: lagging{wall: message}}
		both := replicas(t, discord, discord)
		slow := ok(both[0].Challenge(t.Context(), command(1, "A"), Token{}, tictactoe()))
		time.Sleep(lease)
		both[1].checkMessage(t.Context(), "1")

		message.land(string(slow.Match.Phase))
		discord.answered.Store(true)
		slow.Done(t.Context(), Delivery{Shown: true, Message: "1"})
		message.want(t, string(store.Finished), 3)
	})
}
