package matches

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// board is a match's message, which shows whichever paint landed last.
type board struct {
	mu            sync.Mutex
	moves, paints int
}

// A painter's paints land after a lag. If failure is set, it hears that instead of success, once.
type painter struct {
	board   *board
	lag     time.Duration
	failure error
}

func (p *painter) Paint(_ context.Context, m *match.Match) (_ ids.Message, err error) {
	time.Sleep(p.lag)
	p.board.mu.Lock()
	defer p.board.mu.Unlock()
	p.board.moves, p.board.paints = len(m.Turns), p.board.paints+1
	err, p.failure = p.failure, nil
	return "1", err
}

func (*painter) Ping(context.Context, *match.Match) (display.Delivery, error) {
	return display.Delivery{}, nil
}
func (*painter) Look(context.Context, ids.Channel, ids.Message) error { return nil }

func (*painter) OpenThread(context.Context, *match.Match) (match.Thread, error) {
	return match.Thread{}, nil
}

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// replicas runs a service for each painter, all on one database.
func replicas(t *testing.T, painters ...*painter) []*Service {
	return replicasOn(t, ok(store.Open(t.Context(), storetest.File(t))), painters...)
}

func replicasOn(t *testing.T, db *store.Store, painters ...*painter) (services []*Service) {
	log := slog.New(slog.DiscardHandler)
	var running sync.WaitGroup
	t.Cleanup(func() { running.Wait(); db.Close() })
	for _, painter := range painters {
		schedule := scheduler.New(db, log)
		s := New(db, builtin.Games(), painter, schedule, log)
		schedule.Uptime.Online(0, 1, func(context.Context, []ids.Member) error { return nil })
		running.Go(func() { schedule.Run(t.Context()); s.Wait() })
		services = append(services, s)
	}
	synctest.Wait()
	return services
}

func command(id int, member ids.Member) match.Click {
	return match.Click{ID: ids.Interaction(strconv.Itoa(id)), Member: member, Guild: "1", Channel: "1", Access: display.Access{Edit: true}}
}

const turn = 5 * time.Minute

// begin leaves match 1 in play between A and B, or the computer at a level, with nothing to paint.
func begin(t *testing.T, s *Service, level string) {
	game := builtin.Games().Find("tictactoe")
	rules := ok(match.NewRules(game, game.UsualSetup()))
	rules.Clock, rules.Level = turn, level
	ok(s.Open(t.Context(), command(1, "A"), match.Plan{Rules: rules, Opponent: "B"}))
	if level == "" {
		ok(s.Join(t.Context(), "1", command(2, "B")))
	}
	time.Sleep(time.Minute)
}

func TestABoardSettlesOnTheNewestMoveWhenReplicasPaintAtOnce(t *testing.T) {
	for name, both := range map[string][2]painter{
		"the old state lands last":             {{lag: 2 * time.Second}, {lag: 100 * time.Millisecond}},
		"it lands last, and is said to fail":   {{lag: 1500 * time.Millisecond}, {lag: 100 * time.Millisecond}},
		"both are slow, and so keep colliding": {{lag: 2500 * time.Millisecond}, {lag: 2500 * time.Millisecond}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				shown := new(board)
				both[0].board, both[1].board = shown, shown
				services := replicas(t, &both[0], &both[1])
				begin(t, services[0], "")
				shown.mu.Lock()
				if shown.paints = 0; strings.Contains(name, "fail") {
					both[0].failure = errors.New("timed out")
				}
				shown.mu.Unlock()
				ok(services[0].Do(t.Context(), "1", command(3, "A"), match.Play("1,1")))
				time.Sleep(750 * time.Millisecond)
				ok(services[1].Do(t.Context(), "1", command(4, "B"), match.Play("2,2")))
				time.Sleep(time.Minute)
				shown.mu.Lock()
				defer shown.mu.Unlock()
				if shown.moves != 2 || shown.paints > 4 {
					t.Errorf("it shows %d moves after %d paints; want 2 after at most 4", shown.moves, shown.paints)
				}
			})
		})
	}
}

func TestAForfeitWaitsForAMoveThatIsOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := replicas(t, &painter{board: new(board)})[0]
		begin(t, s, "")
		s.upkeep.uptime.Online(0, 1, func(ctx context.Context, _ []ids.Member) error {
			time.Sleep(time.Second)
			_, err := s.Do(ctx, "1", command(3, "A"), match.Play("1,1"))
			return err
		})
		time.Sleep(turn)
		if m := ok(s.Repository.Load(t.Context(), "1")); m.Phase != match.Playing || len(m.Turns) != 1 {
			t.Errorf("it is %s after %d moves, want the move played", m.Phase, len(m.Turns))
		}
	})
}

func TestAnOverloadIsChargedToNoOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := replicas(t, &painter{board: new(board)})[0]
		begin(t, s, "")
		s.upkeep.uptime.Overloaded()
		for _, want := range []match.Phase{match.Playing, match.Finished} {
			time.Sleep(turn - time.Second)
			if m := ok(s.Repository.Load(t.Context(), "1")); m.Phase != want {
				t.Errorf("it is %s, want %s", m.Phase, want)
			}
		}
	})
}

func TestASlowAnswerTakesNoTimeFromTheTurnAfterTheComputers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shown := new(board)
		s := replicas(t, &painter{board: shown})[0]
		begin(t, s, "easy")
		press := command(3, "A")
		press.Message = "1"
		ok(s.Do(t.Context(), "1", press, match.Play("1,1")))
		ok(0, s.Messages.Show(t.Context(), "1", 0, func(*match.Match) (display.Delivery, error) {
			time.Sleep(2100 * time.Millisecond) // The computer moves meanwhile.
			return display.Delivery{}, nil
		}))
		const moment = 100 * time.Millisecond
		time.Sleep(moment)
		if left := time.Until(ok(s.Repository.Load(t.Context(), "1")).Deadline); shown.movesShown() != 2 || left < turn-moment {
			t.Errorf("%d moves are shown and %v is left, want 2 and a whole turn", shown.movesShown(), left)
		}
	})
}
