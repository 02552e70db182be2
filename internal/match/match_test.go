package match_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// relay is a game in which the seats say "pass" in turn, until one says "win".
type relay struct{ Players int }

type relayState struct {
	players, passes int
	outcome         games.Outcome
}

func (g relay) Seats() int                        { return g.Players }
func (g relay) Start(uint64) (games.State, error) { return relayState{players: g.Players}, nil }
func (s relayState) Outcome() games.Outcome       { return s.outcome }

func (s relayState) Moves(seat games.Seat) []games.Move {
	switch {
	case s.outcome.Over || int(seat) != s.passes%s.players:
		return nil
	case s.passes < 2*s.players:
		return []games.Move{"pass"}
	default:
		return []games.Move{"win"}
	}
}

func (s relayState) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !slices.Contains(s.Moves(seat), move) {
		return nil, games.ErrNotYourTurn
	}
	if s.passes++; move == "win" {
		s.outcome = games.Win(seat)
	}
	return s, nil
}

const turn = time.Minute

// table is one match, with the time.
type table struct {
	*match.Match
	t   *testing.T
	now time.Time
}

// open has A ask for a game.
func open(t *testing.T, seats arcade.Seats, opponent ids.Member) *table {
	definition := &arcade.Definition{
		Name: "relay", Seats: seats,
		New:  func(setup arcade.Setup) (games.Game, error) { return relay{setup.Players}, nil },
		View: func(games.State) arcade.View { return arcade.View{} },
	}
	rules, err := match.NewRules(definition, definition.UsualSetup())
	rules.Clock = turn
	table := &table{t: t, now: time.UnixMilli(1e9)}
	if err == nil {
		table.Match, err = match.Open(match.Plan{Rules: rules, Opponent: opponent}, arcade.List{definition}, table.click("A"), table.now)
	}
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func duel(t *testing.T) *table {
	table := open(t, arcade.Seats{Min: 2, Max: 2}, "B")
	table.does("B", match.Join)
	return table
}

func (b *table) click(member ids.Member) match.Click {
	b.now = b.now.Add(time.Second)
	return match.Click{ID: ids.Interaction(strconv.FormatInt(b.now.UnixMilli()<<22, 10)), Member: member, Pressed: true, Message: "1"}
}

// try keeps what an action does only if it succeeds, as a commit would.
func (b *table) try(member ids.Member, action match.Action) error {
	changed := b.Clone()
	err := changed.Do(action, b.click(member), b.now)
	if err == nil {
		b.Match = changed
		b.paint(0)
	}
	return err
}

// paint shows the latest change, some time after it was made.
func (b *table) paint(lag time.Duration) {
	b.Screen.Shown, b.Screen.ShownAt, b.Screen.RepaintAt = b.Screen.Wanted, b.Screen.ChangedAt.Add(lag), time.Time{}
}

func (b *table) does(member ids.Member, action match.Action) {
	b.t.Helper()
	if err := b.try(member, action); err != nil {
		b.t.Fatalf("%s was refused: %v", member, err)
	}
}

func (b *table) refuses(member ids.Member, action match.Action, words string) {
	b.t.Helper()
	if refusal, _ := errors.AsType[games.Refusal](b.try(member, action)); !strings.Contains(string(refusal), words) {
		b.t.Fatalf("%s was told %q, want %q", member, refusal, words)
	}
}

func (b *table) is(phase match.Phase, winner ids.Member, tiedUp ...ids.Member) {
	b.t.Helper()
	if b.Phase != phase || b.Winner != winner || !slices.Equal(b.TiedUp(), tiedUp) {
		b.t.Fatalf("it is %s, won by %q, and ties up %v; want %s, %q and %v", b.Phase, b.Winner, b.TiedUp(), phase, winner, tiedUp)
	}
}

// runOut lets the clock run out with the bot in perfect health.
func (b *table) runOut() {
	b.t.Helper()
	b.now = b.Deadline
	if err := b.Advance(match.Uptime{CheckedAt: b.now, CaughtUp: true}, b.now); err != nil {
		b.t.Fatal(err)
	}
	b.paint(0)
}

var pass = match.Play("pass")

func TestAChallengeIsALobbyForTwo(t *testing.T) {
	b := open(t, arcade.Seats{Min: 2, Max: 2}, "B")
	b.is(match.Lobby, "", "A")
	b.refuses("A", match.Join, "your own")
	b.refuses("C", match.Join, "someone else")
	b.refuses("A", match.Start, "no such move")
	b.does("B", match.Join)
	b.is(match.Playing, "", "A", "B")
	b.does("B", match.Resign)
	b.is(match.Finished, "A")
}

func TestAGroupsGameIsMadeForThoseWhoHaveJoined(t *testing.T) {
	b := open(t, arcade.Seats{Min: 3, Max: 5}, "")
	b.does("B", match.Join)
	b.refuses("B", match.Join, "in already")
	b.refuses("A", match.Start, "at least 3")
	for _, member := range []ids.Member{"C", "D", "E"} {
		if b.does(member, match.Join); member == "C" {
			b.does("B", match.Leave)
		}
	}
	b.refuses("C", match.Start, "Only the member who opened")
	b.does("A", match.Start)
	b.is(match.Playing, "", "A", "C", "D", "E")
	if seats := match.Replay(b.Record, arcade.List{b.Definition}).State.Series().Seats(); seats != 4 {
		t.Errorf("it replays with %d seats, want 4", seats)
	}
}

func TestALobbyOfAHundredStartsWhenItIsFull(t *testing.T) {
	b := open(t, arcade.Seats{Min: 2, Max: arcade.MaxSeats}, "")
	for member := range arcade.MaxSeats - 1 {
		b.does(ids.Member(strconv.Itoa(member)), match.Join)
	}
	b.refuses("B", match.Join, "has started")
	if len(b.TiedUp()) != arcade.MaxSeats || len(b.Called()) != arcade.MaxSeats-1 {
		t.Errorf("%d are playing and %d are pinged", len(b.TiedUp()), len(b.Called()))
	}
}

func TestAGroupGoesOnWithoutThoseWhoAreOut(t *testing.T) {
	b := open(t, arcade.Seats{Min: 4, Max: 4}, "")
	for _, member := range []ids.Member{"B", "C", "D"} {
		b.does(member, match.Join)
	}
	b.does("B", match.Resign)
	b.refuses("B", pass, "You are out")
	b.does("A", pass)
	b.runOut()
	b.is(match.Playing, "", "A", "D")
	if !slices.Equal(b.Called(), []ids.Member{"D"}) || len(b.Turns) != 3 {
		t.Fatalf("%v are pinged after %v", b.Called(), b.Turns)
	}
	b.runOut()
	b.is(match.Finished, "A")
}

func TestASoloGameHasNoLobbyAndNoClock(t *testing.T) {
	b := open(t, arcade.Seats{Min: 1, Max: 1}, "")
	b.does("A", pass)
	if b.OnTheClock() || b.Deadline.Sub(b.now) != match.PauseLife {
		t.Errorf("its deadline is in %v", b.Deadline.Sub(b.now))
	}
	b.does("A", pass)
	b.does("A", match.PlayTyped("win"))
	b.is(match.Finished, "A")
}

func TestAClockRunsOutOnlyIfTheBotWasThere(t *testing.T) {
	for name, test := range map[string]struct {
		late, sinceFault        time.Duration
		boardLag                time.Duration
		lostClicks, boardUnseen bool
		wantLeft                time.Duration
	}{
		"all was well":               {sinceFault: time.Hour},
		"a recent fault":             {sinceFault: 10 * time.Second, wantLeft: 50 * time.Second},
		"the bot comes late":         {sinceFault: time.Hour, late: 3 * time.Second, wantLeft: turn},
		"the board is a little late": {sinceFault: time.Hour, boardLag: 10 * time.Second},
		"the board is very late":     {sinceFault: time.Hour, boardLag: 40 * time.Second, wantLeft: 40 * time.Second},
		"the board is still to come": {sinceFault: time.Hour, boardUnseen: true, wantLeft: turn},
		"the link is silent":         {sinceFault: time.Hour, lostClicks: true, wantLeft: turn},
	} {
		t.Run(name, func(t *testing.T) {
			b := duel(t)
			if b.paint(test.boardLag); test.boardUnseen {
				b.Screen.Change(b.now)
			}
			now := b.Deadline.Add(test.late)
			up := match.Uptime{FaultlessSince: now.Add(-test.sinceFault)}
			if errors.Is(b.Advance(up, now), match.ErrUnchecked) {
				b.is(match.Playing, "", "A", "B")
				up.CheckedAt, up.CaughtUp = now, !test.lostClicks
				if err := b.Advance(up, now); err != nil {
					t.Fatal(err)
				}
			}
			if test.wantLeft == 0 {
				b.is(match.Finished, "B")
			} else if left := b.Deadline.Sub(now); left != test.wantLeft || !slices.Equal(b.Called(), []ids.Member{"A"}) {
				t.Errorf("%v is left and %v are pinged, want %v and A", left, b.Called(), test.wantLeft)
			}
		})
	}
}

func TestAClickCountsOnce(t *testing.T) {
	b := duel(t)
	click := b.click("A")
	if err := b.Do(pass, click, b.now); err != nil {
		t.Fatal(err)
	}
	b.does("B", pass)
	if err := b.Do(pass, click, b.now); !errors.Is(err, match.ErrRepeated) {
		t.Errorf("its second delivery got %v", err)
	}
}

func TestWhatFollowsFromAFailedPaint(t *testing.T) {
	for failure, want := range map[error]match.Phase{
		display.ErrGone:                       match.Finished,
		display.ErrThreadClosed:               match.Paused,
		display.ErrUnreachable:                match.Playing,
		display.WaitError{After: time.Second}: match.Playing,
	} {
		b := duel(t)
		b.PaintFailed(failure, b.Screen, b.now)
		if b.Phase != want || b.Screen.RepaintAt.IsZero() != display.IsFinal(failure) {
			t.Errorf("%v: it is %s, and is repainted at %v", failure, b.Phase, b.Screen.RepaintAt)
		}
	}
}
