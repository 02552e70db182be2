package session

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/internal/tournament"
)

// A wall is one message, which shows whichever paint landed last.
type wall struct {
	mu     sync.Mutex
	shows  string
	paints int
}

func (w *wall) land(text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shows = text
	w.paints++
}

func (w *wall) want(t *testing.T, text string, maxPaints int) {
	t.Helper()
	time.Sleep(time.Minute)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.shows != text || w.paints > maxPaints {
		t.Errorf("it shows %q after %d paints; want %q after at most %d", w.shows, w.paints, text, maxPaints)
	}
}

// A lagging painter's paints land after a lag. If failure is set, it hears that instead of success, once.
type lagging struct {
	wall    *wall
	lag     time.Duration
	failure error
}

func (p *lagging) paint(text string) (message string, err error) {
	time.Sleep(p.lag)
	p.wall.land(text)
	err, p.failure = p.failure, nil
	return "1", err
}

func (p *lagging) Paint(_ context.Context, match *Match) (string, error) {
	return p.paint(fmt.Sprint(len(match.Turns), " moves"))
}

func (p *lagging) PaintEvent(_ context.Context, event *Event) (string, error) {
	return p.paint(fmt.Sprint(len(event.Draw.Players), " entrants"))
}

func (p *lagging) Ping(context.Context, *Match) (store.Ping, error) { return store.Ping{}, nil }

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// replicas runs a manager for each painter, all on one database.
func replicas(t *testing.T, painters ...Painter) (managers []*Manager) {
	db := ok(store.Open(t.Context(), storetest.File(t)))
	var running sync.WaitGroup
	t.Cleanup(func() { running.Wait(); db.Close() })
	for _, painter := range painters {
		m := New(db, painter, slog.New(slog.DiscardHandler))
		m.Online(0, 1, func(context.Context, []ids.Member) error { return nil })
		running.Go(func() { m.Run(t.Context()) })
		managers = append(managers, m)
	}
	synctest.Wait()
	return managers
}

func command(id int, member ids.Member) Click {
	return Click{ID: strconv.Itoa(id), Member: member, Guild: "1", Channel: "1", Access: store.Access{Edit: true}}
}

func tictactoe() Challenge {
	kind := builtin.Games().Find("tictactoe")
	return Challenge{Kind: kind, Game: ok(kind.Decode([]byte("{}"))), BestOf: 1, Clock: 5 * time.Minute}
}

// beginDuel leaves match 1 in play between A and B, with nothing to paint.
func beginDuel(t *testing.T, m *Manager) {
	ok(m.Challenge(t.Context(), command(1, "A"), Token{}, tictactoe())).Done(t.Context(), Delivery{Shown: true, Message: "1"})
	press := command(2, "B")
	press.Message = "1"
	ok(m.Accept(t.Context(), "1", press)).Done(t.Context(), Delivery{Shown: true})
	time.Sleep(time.Minute)
}

// Each of these overlaps a paint on one replica with a newer paint on another.
var overlaps = map[string]struct {
	first, second time.Duration
	failure       error
}{
	"the old state lands last":             {first: 2 * time.Second, second: 100 * time.Millisecond},
	"it lands last, and is said to fail":   {first: 1500 * time.Millisecond, second: 100 * time.Millisecond, failure: errors.New("timed out")},
	"both are slow, and so keep colliding": {first: 2500 * time.Millisecond, second: 2500 * time.Millisecond},
}

func overlapping(t *testing.T, test func(t *testing.T, message *wall, first, second *Manager)) {
	for name, overlap := range overlaps {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				message := new(wall)
				both := replicas(t, &lagging{message, overlap.first, overlap.failure}, &lagging{wall: message, lag: overlap.second})
				test(t, message, both[0], both[1])
			})
		})
	}
}

func TestABoardSettlesOnTheNewestMoveWhenReplicasPaintAtOnce(t *testing.T) {
	overlapping(t, func(t *testing.T, board *wall, first, second *Manager) {
		beginDuel(t, first)
		ok(first.Play(t.Context(), "1", command(3, "A"), "1,1"))
		time.Sleep(750 * time.Millisecond)
		ok(second.Play(t.Context(), "1", command(4, "B"), "2,2"))
		board.want(t, "2 moves", 4)
	})
}

func TestALobbySettlesOnTheNewestEntrantWhenReplicasPaintAtOnce(t *testing.T) {
	overlapping(t, func(t *testing.T, lobby *wall, first, second *Manager) {
		ok(first.Organise(t.Context(), command(1, "A"), Token{}, ok(tournament.New(tournament.Swiss, 0)), tictactoe()))
		ok(first.Enter(t.Context(), "1", command(2, "A"), (*tournament.Tournament).Join))
		time.Sleep(750 * time.Millisecond)
		ok(second.Enter(t.Context(), "1", command(3, "B"), (*tournament.Tournament).Join))
		lobby.want(t, "2 entrants", 4)
	})
}

func TestAnAnswerThatFailsButLandsLateIsPaintedOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		board := new(wall)
		both := replicas(t, &lagging{wall: board}, &lagging{wall: board})
		beginDuel(t, both[0])
		press := func(m *Manager, id int, member ids.Member, move games.Move) *Change {
			click := command(id, member)
			click.Message = "1"
			return ok(m.Play(t.Context(), "1", click, move))
		}
		older := press(both[0], 3, "A", "1,1")
		press(both[1], 4, "B", "2,2").Done(t.Context(), Delivery{Shown: true})
		time.Sleep(100 * time.Millisecond)
		both[0].Offline(0) // So the other replica stores its receipt before anyone repaints.
		board.land("1 moves")
		older.Done(t.Context(), Delivery{})
		board.want(t, "2 moves", 4)
	})
}
