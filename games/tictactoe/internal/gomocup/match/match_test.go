package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

// TestMain lets the test binary stand in for an engine's program.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == "as an engine" {
		_ = along(14, 1, 0).Serve(os.Stdin, os.Stdout)
		return
	}
	m.Run()
}

// along fills every step-th space of the rows, from row y upward.
func along(y, step int, delay time.Duration) gomocup.Engine {
	think := func(stones []tictactoe.Space, _ time.Duration) tictactoe.Space {
		time.Sleep(delay)
		for i := 0; ; i += step {
			if space := (tictactoe.Space{X: 1 + i%boardSize, Y: y - i/boardSize}); !slices.Contains(stones, space) {
				return space
			}
		}
	}
	return gomocup.Engine{Start: func(tictactoe.Game) gomocup.Think { return think }}
}

func piped(serve func(io.Reader, io.Writer) error) launcher {
	return func() (*player, error) {
		in, commands := io.Pipe()
		output, out := io.Pipe()
		done := make(chan struct{})
		go func() {
			defer close(done)
			out.CloseWithError(serve(in, out))
			in.Close()
		}()
		return newPlayer(commands, output, func() { in.Close(); output.Close(); <-done }), nil
	}
}

// answering starts properly, then gives one answer to every board, or quits.
func answering(answer string) launcher {
	return piped(func(in io.Reader, out io.Writer) error {
		for line, err := range gomocup.Lines(in) {
			switch {
			case err != nil:
				return err
			case line == "START 15":
				fmt.Fprint(out, "MESSAGE hello\rDEBUG ready\r\nOK\r")
			case line == "DONE" && answer == "quit":
				return nil
			case line == "DONE":
				fmt.Fprintln(out, answer)
			}
		}
		return nil
	})
}

func expect(t *testing.T, m match, wants ...string) {
	t.Helper()
	var out strings.Builder
	if err := m.run(t.Context(), &out); err != nil {
		fmt.Fprintln(&out, "error:", err)
	}
	for _, want := range wants {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestStrongerEngineWinsFromBothSides(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engines := [2]launcher{piped(along(15, 1, 300*time.Millisecond).Serve), piped(along(13, 2, 1100*time.Millisecond).Serve)}
		expect(t, match{engines: engines, games: 4, parallel: 2, turn: time.Second, grace: time.Second},
			"Game 1, opening 1, A is black: A wins after 13 stones", "Game 4, opening 2, B is black: A wins",
			"A against B: 100.0% (+4 =0 -0)", "First mover after the opening: 50.0%",
			"A's time a move: mean 300 ms, longest 300 ms", "B's time a move: mean 1100 ms", "Forfeits: 0")
	})
}

func TestForfeits(t *testing.T) {
	for answer, reason := range map[string]string{
		"2,2":      "2,2 is taken or off the board",
		"15,0":     "15,0 is taken or off the board",
		"ERROR no": `"ERROR no" is not a move`,
		"":         "no answer within 1.5s",
		"quit":     "the engine quit",
	} {
		synctest.Test(t, func(t *testing.T) {
			engines := [2]launcher{answering(answer), piped(along(15, 1, 0).Serve)}
			expect(t, match{engines: engines, games: 2, parallel: 1, turn: time.Second, grace: time.Second / 2},
				"B wins by forfeit", "A against B: 0.0%", "Forfeits: 2", "game 2, by A: "+reason)
		})
	}
}

func TestPrograms(t *testing.T) {
	self := program(`"` + os.Args[0] + `"  "as an engine"`)
	m := match{engines: [2]launcher{self, piped(along(10, 2, 0).Serve)}, games: 2, parallel: 2, turn: time.Minute}
	expect(t, m, "A against B: 100.0% (+2 =0 -0)", "Forfeits: 0")
	m.engines = [2]launcher{m.engines[1], program("./missing")}
	expect(t, m, "error: engine B did not start")
	m.games = 3
	expect(t, m, "error: -games must be even")
}

func TestInterval(t *testing.T) {
	for s, want := range map[score]string{
		{wins: 20, losses: 20}:            "35.2% to 64.8%, margin 14.8",
		{wins: 15, draws: 10, losses: 15}: "50.0% (+15 =10 -15)",
		{wins: 40}:                        "91.2% to 100.0%",
	} {
		if !strings.Contains(s.String(), want) {
			t.Errorf("got %q, want %q in it", s, want)
		}
	}
}

func TestOpeningsAreLegalAndDistinctUnderSymmetry(t *testing.T) {
	seen := map[[boardSize][boardSize]int]int{}
	for i := range openings {
		game, err := newRecord(2 * i)
		if err != nil || len(game.moves) < 3 || len(game.moves) > 5 {
			t.Fatalf("opening %d has %d stones, error %v", i+1, len(game.moves), err)
		}
		for symmetry := range 8 {
			var board [boardSize][boardSize]int
			for turn, stone := range game.moves {
				x, y := stone.X-1, stone.Y-1
				if symmetry >= 4 {
					x, y = y, x
				}
				for range symmetry % 4 {
					x, y = boardSize-1-y, x
				}
				board[y][x] = 1 + turn%2
			}
			if other, found := seen[board]; found && other != i {
				t.Errorf("opening %d repeats opening %d", i+1, other+1)
			}
			seen[board] = i
		}
	}
}
