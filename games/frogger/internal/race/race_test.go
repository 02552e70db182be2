package race

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/gametest"
)

func TestRaceKeepsTheContract(t *testing.T) {
	game := Game{Players: 3, BeatLength: time.Second}
	gametest.Run(t, game)
	gametest.Golden(t, game, "testdata/chat.jsonl")
}

// racing returns a race whose first heat has just begun.
func racing(t *testing.T, players int) State {
	t.Helper()
	opening, err := Game{Players: players, BeatLength: time.Second}.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	state := opening.(State)
	for state.phase != Racing {
		state = after(t, state, slices.Repeat([]games.Move{games.Up}, players)...)
	}
	return state
}

// after plays a beat. Seats that are given no move wait.
func after(t *testing.T, state State, moves ...games.Move) State {
	t.Helper()
	for seat := range state.game.Players {
		move := games.Wait
		if seat < len(moves) {
			move = moves[seat]
		}
		state = play(t, state, seat, move)
	}
	return state
}

func play(t *testing.T, state State, seat int, move games.Move) State {
	t.Helper()
	next, err := state.Play(games.Seat(seat), move)
	if err != nil {
		t.Fatal(err)
	}
	return next.(State)
}

func TestFrogsLineUpApartAndCannotJumpTheStart(t *testing.T) {
	state := racing(t, MaxPlayers)
	for seat, racer := range state.Racers() {
		if racer.Y != frogger.BottomRow || len(state.At(racer.X, racer.Y)) != 1 {
			t.Errorf("seat %d starts as %+v", seat, racer)
		}
	}
}

func TestFrogsThatArriveTogetherShare(t *testing.T) {
	for kisses, wantWinners := range [][]games.Seat{nil, nil, {0, 2}} {
		state := racing(t, 3)
		state.royal.X = 6
		state.racers[0] = Racer{Frog: frogger.Frog{X: 5, Y: frogger.TopRow}, Kisses: kisses}
		state.racers[2] = Racer{Frog: frogger.Frog{X: 7, Y: frogger.TopRow}, Kisses: kisses}
		state = after(t, state, games.Right, games.Wait, games.Left)
		if !slices.Equal(state.Scores(), []int{kisses + 1, 0, kisses + 1}) || !slices.Equal(games.Winners(state), wantWinners) {
			t.Fatalf("the kisses are %v, and the winners %v", state.Scores(), games.Winners(state))
		}
		for state.phase == Kissing && !state.Outcome().Over {
			state = after(t, state)
		}
		if wantWinners == nil && (state.racers[0].Frog != state.startOf(0) || state.racers[0].Kisses != kisses+1) {
			t.Errorf("the next heat starts with %+v", state.racers[0])
		}
	}
}

func TestHitFrogStartsAgainAlone(t *testing.T) {
	state := racing(t, 2)
	state.road = frogger.Road{{Y: frogger.BottomRow - 1, Length: frogger.Columns}}
	state.racers[0].Kisses, state.racers[1].Y = 2, 3
	state = after(t, state, games.Up)
	if !state.racers[0].Dazed() {
		t.Fatal("the truck missed")
	}
	state = after(t, after(t, state, games.Up), games.Up)
	if want := (Racer{Frog: state.startOf(0), Kisses: 2}); state.racers[0] != want || state.racers[1].Y != 3 {
		t.Errorf("the frogs are %+v", state.Racers())
	}
}

func TestRoyalNeverAppearsOnAFrogAndTimeRunsOut(t *testing.T) {
	state := racing(t, MaxPlayers)
	state.royal.X, state.racers[3].Kisses = frogger.Columns, 1
	for seat := range state.racers {
		state.racers[seat].Y = frogger.TopRow
	}
	beats := int(LineUpTime / time.Second)
	for ; !state.Outcome().Over; beats++ {
		if state = after(t, state); len(state.Kissers()) > 0 {
			t.Fatalf("the royal is on seats %v", state.Kissers())
		}
	}
	if beats != 180 || state.Outcome() != games.Win(3) {
		t.Errorf("after %d beats: %+v", beats, state.Outcome())
	}
}

func TestOrderOfSeatsDecidesNothing(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for state := racing(t, MaxPlayers); !state.Outcome().Over; {
		shuffled, pressed := state, make([]games.Move, MaxPlayers)
		for _, seat := range chance.Perm(MaxPlayers) {
			pressed[seat] = moves[chance.IntN(len(moves))]
			shuffled = play(t, shuffled, seat, pressed[seat])
		}
		if state = after(t, state, pressed...); !reflect.DeepEqual(state, shuffled) {
			t.Fatalf("in order:\n%+v\nshuffled:\n%+v", state, shuffled)
		}
	}
}

func TestEverySeatIsDealtEveryPlace(t *testing.T) {
	var dealt [MaxPlayers]int
	for seed := range uint64(1000) {
		start := State{game: Game{Players: MaxPlayers}, seed: seed}.startOf(games.First)
		dealt[slices.Index(startColumns[:], start.X)]++
	}
	if slices.Min(dealt[:]) < 95 || slices.Max(dealt[:]) > 155 {
		t.Errorf("the first seat had the places %v times", dealt)
	}
}
