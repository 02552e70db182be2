package session

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

func TestAForfeitWaitsForAMoveThatIsOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := replicas(t, &lagging{wall: new(wall)})[0]
		beginDuel(t, m)
		m.Online(0, 1, func(ctx context.Context, _ []ids.Member) error {
			time.Sleep(time.Second)
			_, err := m.Play(ctx, "1", command(3, "A"), "1,1")
			return err
		})
		time.Sleep(5 * time.Minute)
		if match := ok(m.load(t.Context(), "1")); match.Phase != store.Playing || len(match.Turns) != 1 {
			t.Errorf("it is %s after %d moves, want the move played", match.Phase, len(match.Turns))
		}
	})
}

func TestAnOverloadIsChargedToNoOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := replicas(t, &lagging{wall: new(wall)})[0]
		beginDuel(t, m)
		m.Overloaded()
		for _, want := range []store.Phase{store.Playing, store.Finished} {
			time.Sleep(5*time.Minute - time.Second)
			if match := ok(m.load(t.Context(), "1")); match.Phase != want {
				t.Errorf("it is %s, want %s", match.Phase, want)
			}
		}
	})
}
