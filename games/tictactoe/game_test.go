package tictactoe

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
)

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if refusal, _ := errors.AsType[games.Refusal](err); !strings.Contains(string(refusal), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func turnsOf(moves string) (turns []games.Turn) {
	for i, move := range strings.Fields(moves) {
		turns = append(turns, games.Turn{Seat: games.Seat(i % 2), Move: games.Move(move)})
	}
	return turns
}

func after(t testing.TB, game Game, moves string) State {
	t.Helper()
	state, err := games.Replay(game, 0, turnsOf(moves))
	if err != nil {
		t.Fatal(err)
	}
	return state.(State)
}

func TestContract(t *testing.T) {
	for _, game := range []Game{{3, 3, 3}, {7, 4, 4}, {3, 19, 5}, {19, 19, 5}} {
		gametest.Run(t, game)
	}
	gametest.Golden(t, Game{3, 3, 3}, "testdata/3x3.jsonl")
	gametest.Golden(t, Game{19, 12, 5}, "testdata/19x12.jsonl")
}

func TestPublishedTotals(t *testing.T) {
	endings := map[games.Outcome]int{}
	isFinal := map[string]bool{}
	var explore func(State)
	explore = func(state State) {
		isFinal[state.Board().String()] = state.Outcome().Over
		endings[state.Outcome()]++
		for _, move := range state.Moves(state.Next()) {
			next, err := state.Play(state.Next(), move)
			if err != nil {
				t.Fatal(err)
			}
			explore(next.(State))
		}
	}
	explore(after(t, Game{}, ""))
	final := 0
	for _, over := range isFinal {
		if over {
			final++
		}
	}
	first, second, drawn := endings[games.Win(games.First)], endings[games.Win(games.Second)], endings[games.Draw()]
	got := []int{first + second + drawn, first, second, drawn, len(isFinal), final}
	if want := []int{255_168, 131_184, 77_904, 46_080, 5_478, 958}; !slices.Equal(got, want) {
		t.Errorf("games, first, second, drawn, positions, final = %v, want %v", got, want)
	}
}

func TestNew(t *testing.T) {
	for asked, want := range map[Game]Game{
		{}: {3, 3, 3}, {4, 0, 0}: {4, 4, 4}, {0, 6, 0}: {6, 6, 4}, {7, 0, 0}: {7, 7, 5},
		{19, 3, 0}: {19, 3, 3}, {3, 19, 19}: {3, 19, 19}, {9, 9, 3}: {9, 9, 3},
	} {
		if got, err := New(asked.Width, asked.Height, asked.Win); got != want || err != nil {
			t.Errorf("%v: got %v, %v, want %v", asked, got, err, want)
		}
	}
	for asked, want := range map[Game]string{
		{2, 0, 0}:  "width of 2. Choose a width from 3 to 19.",
		{0, 20, 0}: "height of 20",
		{5, -1, 0}: "height of -1",
		{0, 0, 5}:  "A line of 5 does not fit on a board of 3×3. Choose a win length of at most 3, or a width or height of at least 5.",
		{5, 5, 2}:  "too short",
		{5, 5, 20}: "any board",
	} {
		_, err := New(asked.Width, asked.Height, asked.Win)
		wantRefusal(t, err, want)
		_, err = asked.Start(0)
		wantRefusal(t, err, want)
	}
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		game    Game
		moves   string
		outcome games.Outcome
		line    []Space
	}{
		"no move yet":         {Game{}, "", games.Outcome{}, nil},
		"a full board":        {Game{}, "1,1 2,1 3,1 2,2 1,2 3,2 2,3 1,3 3,3", games.Draw(), nil},
		"on the last space":   {Game{}, "1,1 2,1 3,1 1,2 2,2 3,2 2,3 1,3 3,3", games.Win(games.First), []Space{{1, 1}, {2, 2}, {3, 3}}},
		"a rising diagonal":   {Game{}, "1,1 3,1 2,1 1,3 3,3 2,2", games.Win(games.Second), []Space{{1, 3}, {2, 2}, {3, 1}}},
		"a longer line":       {Game{5, 5, 3}, "1,1 1,5 2,1 3,5 4,1 5,5 3,1", games.Win(games.First), []Space{{1, 1}, {2, 1}, {3, 1}, {4, 1}}},
		"no wrap at the edge": {Game{19, 19, 3}, "18,1 5,5 19,1 7,7 1,2", games.Outcome{}, nil},
	} {
		state := after(t, c.game, c.moves)
		if state.Outcome() != c.outcome || !slices.Equal(state.WinningLine(), c.line) {
			t.Errorf("%s: got %+v, %v, want %+v, %v", name, state.Outcome(), state.WinningLine(), c.outcome, c.line)
		}
	}
}

func TestXIsAcrossAndYIsDown(t *testing.T) {
	if _, moved := after(t, Game{}, "").Last(); moved {
		t.Error("the empty board has a last move")
	}
	state := after(t, Game{7, 4, 4}, "7,1")
	if last, moved := state.Last(); !moved || last != (Space{7, 1}) || !strings.HasPrefix(state.Board().String(), ". . . . . . X\n") {
		t.Errorf("last move %v on\n%v", last, state.Board())
	}
	for _, move := range []games.Move{"1,7", "0,1", "8,1", "1,-1", "99999999999999999999,1"} {
		_, err := state.Play(games.Second, move)
		wantRefusal(t, err, "x from 1 to 7 and y from 1 to 4")
	}
	_, err := state.Play(games.Second, "7,1")
	wantRefusal(t, err, "7,1 is taken")

	state.Board().ResetAll()
	if state.At(Space{7, 1}) != X {
		t.Error("changing the board changed the state")
	}
}

// hasLine finds a line the slow and obvious way, from the board's text.
func hasLine(board *Board, symbol byte) bool {
	rows := strings.Split(strings.ReplaceAll(board.String(), " ", ""), "\n")
	// With a wall between the rows, each direction is a fixed stride through one string.
	text, width := strings.Join(rows, "|"), len(rows[0])+1
	for start := range len(text) {
		for _, stride := range []int{1, width - 1, width, width + 1} {
			run := 0
			for i := start; i < len(text) && text[i] == symbol; i += stride {
				run++
			}
			if run >= board.WinLength() {
				return true
			}
		}
	}
	return false
}

func TestLinesAgreeWithAPlainSearch(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		width, height := 3+chance.IntN(17), 3+chance.IntN(17)
		state := after(t, Game{width, height, min(3+chance.IntN(4), max(width, height))}, "")
		for !state.Outcome().Over {
			seat, moves := state.Next(), state.Moves(state.Next())
			next, _ := state.Play(seat, moves[chance.IntN(len(moves))])
			state = next.(State)
			want := 0
			if hasLine(state.Board(), "XO"[seat]) {
				want = int(seat) + 1
			}
			if state.Outcome().Won != (want != 0) || state.Board().GameState() != want {
				t.Fatalf("%v: %+v, game state %d, want %d on\n%v", state.Game(), state.Outcome(), state.Board().GameState(), want, state.Board())
			}
		}
	}
}

func TestAMoveAllocatesOnce(t *testing.T) {
	var state games.State = after(t, Game{19, 19, 5}, "10,10")
	if got := testing.AllocsPerRun(100, func() { _, _ = state.Play(games.Second, "11,11") }); got > 1 {
		t.Errorf("%v allocations, want 1", got)
	}
}

func BenchmarkReplayFull19x19(b *testing.B) {
	game := Game{19, 19, 19}
	var moves []string
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(19 * 19) {
		moves = append(moves, string(Space{i%19 + 1, i/19 + 1}.Move()))
	}
	turns := turnsOf(strings.Join(moves, " "))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := games.Replay(game, 0, turns); err != nil {
			b.Fatal(err)
		}
	}
}
