package gomocup_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

func firstFree(game tictactoe.Game) gomocup.Think {
	return func(stones []tictactoe.Space, _ time.Duration) tictactoe.Space {
		for i := 0; ; i++ {
			if space := (tictactoe.Space{X: 1 + i%game.Width, Y: 1 + i/game.Width}); !slices.Contains(stones, space) {
				return space
			}
		}
	}
}

// watched plays like firstFree, and shows what it is asked.
func watched(see func(stones []tictactoe.Space, limit time.Duration)) func(tictactoe.Game) gomocup.Think {
	return func(game tictactoe.Game) gomocup.Think {
		return func(stones []tictactoe.Space, limit time.Duration) tictactoe.Space {
			see(stones, limit)
			return firstFree(game)(stones, limit)
		}
	}
}

// talk sends a script in which "|" ends a line, and returns the answers.
func talk(t *testing.T, start func(tictactoe.Game) gomocup.Think, script string) []string {
	t.Helper()
	var out strings.Builder
	engine := gomocup.Engine{Name: "test", Version: "1", Start: start}
	if err := engine.Serve(strings.NewReader(strings.ReplaceAll(script, "|", "\r\n")), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestAnswers(t *testing.T) {
	const fourEach = "BOARD|0,0,1|1,0,1|2,0,1|3,0,1|0,1,2|1,1,2|2,1,2|3,1,2|"
	full := "START 5|BOARD|"
	for i := range 25 {
		full += fmt.Sprintf("%d,%d,%d|", i%5, i/5, 2-(i%5/2+i/5)%2)
	}
	// Each wanted answer is the start of a line.
	for name, c := range map[string]struct{ script, want string }{
		"a game":          {"START 15|BEGIN|TURN 1,0|END|BEGIN", "OK|0,0|2,0"},
		"about":           {"ABOUT", `name="test", version="1"`},
		"as typed":        {" start\t19 \n\nInfo Rule 0\rturn 18, 18", "OK|0,0"},
		"rectangle":       {"RECTSTART 9,5|TURN 4,8|TURN 8,4", "OK|ERROR 4,8 is off the board, which runs from 0,0 to 8,4|0,0"},
		"restart":         {"START 5|BEGIN|RESTART|BEGIN", "OK|0,0|OK|0,0"},
		"takeback":        {"START 5|TURN 0,0|TAKEBACK 1,0|TAKEBACK 0,0|TAKEBACK 0,0|BEGIN", "OK|1,0|OK|OK|ERROR 0,0 has no stone|0,0"},
		"board replaces":  {"START 9|BEGIN|board|1,0,2|2,0,2|3, 0, 1|done|TURN 4,0", "OK|0,0|0,0|5,0"},
		"sizes":           {"START 21|START 4|START|RECTSTART 9|START 5", `ERROR "START 21": each side must be a whole number from 5 to 20|ERROR|ERROR|ERROR|OK`},
		"20×20":           {"START 20|TURN 19,19|TURN 20,0|BOARD|15,19,2|16,18,2|18,16,2|19,15,2|17,17,2|0,0,1|1,0,1|2,0,1|3,0,1|DONE", "OK|0,0|ERROR 20,0 is off|ERROR the game is over: 17,17 makes five"},
		"no board":        {"BEGIN|RESTART|BOARD|0,0,2|DONE", "ERROR there is no board|ERROR there is no board|ERROR there is no board"},
		"bad moves":       {"START 5|BEGIN|TURN 0,0|TURN -1,0|TURN h8|TURN 1,0", `OK|0,0|ERROR 0,0 is already taken|ERROR -1,0 is off|ERROR "h8" is not a move|2,0`},
		"bad list":        {"START 5|BEGIN|BOARD|1,1,3|2,2,1|DONE|TURN 1,0", `OK|0,0|ERROR "1,1,3" is not a stone|2,0`},
		"out of turn":     {"START 5|BEGIN|BEGIN", "OK|0,0|ERROR it cannot be the engine's turn"},
		"won":             {"START 9|" + fourEach + "4,1,2|DONE", "OK|ERROR the game is over: 4,1 makes five"},
		"full":            {full + "DONE", "OK|ERROR the game is over: the board is full"},
		"other rules":     {"INFO rule 4|START 15|TURN 0,0|INFO rule 0|TURN 0,0", `OK|ERROR rule "4" is not supported|1,0`},
		"bad time":        {"START 5|INFO timeout_turn 1s|BEGIN|INFO timeout_turn 9|BEGIN", `OK|ERROR timeout_turn "1s"|0,0`},
		"unknown":         {"INFO folder games|SWAP2BOARD|START 5", `UNKNOWN "SWAP2BOARD"|OK`},
		"a very long one": {strings.Repeat("x", 1<<17) + "|START 5", "UNKNOWN|OK"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := talk(t, firstFree, c.script); !slices.EqualFunc(got, strings.Split(c.want, "|"), strings.HasPrefix) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestOwnStonesBelongToTheSeatToMove(t *testing.T) {
	for _, stones := range []string{"3,4,1|5,5,2", "3,4,1|5,5,2|6,6,2"} {
		var seen []tictactoe.Space
		talk(t, watched(func(stones []tictactoe.Space, _ time.Duration) { seen = stones }), "START 9|BOARD|"+stones+"|DONE")
		if turn := slices.Index(seen, tictactoe.Space{X: 4, Y: 5}); turn != len(seen)%2 {
			t.Errorf("%s: 3,4 is out of turn in %v", stones, seen)
		}
	}
}

func TestThinkingTime(t *testing.T) {
	for script, want := range map[string][]int64{
		"BEGIN":                     {4730},
		"INFO timeout_turn 0|BEGIN": {1},
		"INFO time_left -5|BEGIN":   {1},
		"INFO timeout_turn 1000|INFO timeout_match 0|INFO time_left 2147483647|BEGIN": {930},
		"INFO timeout_match 90000|INFO time_left 3000|BEGIN":                          {170},
		"INFO timeout_match 15000|BEGIN|TURN 9,9|RESTART|BEGIN|START 9|BEGIN":         {930, 871, 930, 930},
	} {
		synctest.Test(t, func(t *testing.T) {
			var got []int64
			talk(t, watched(func(_ []tictactoe.Space, limit time.Duration) {
				got = append(got, limit.Milliseconds())
				time.Sleep(limit)
			}), "START 15|"+script)
			if !slices.Equal(got, want) {
				t.Errorf("%s: thought for %v ms, want %v", script, got, want)
			}
		})
	}
}

func TestReadErrorIsReturned(t *testing.T) {
	if err := (gomocup.Engine{}).Serve(iotest.ErrReader(io.ErrClosedPipe), io.Discard); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want %v", err, io.ErrClosedPipe)
	}
}
