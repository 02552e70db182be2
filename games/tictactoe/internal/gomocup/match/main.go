// Match referees two Gomocup pipe engines at freestyle gomoku on 15×15. Each
// opening is played twice, with sides swapped.
//
//	go run ./games/tictactoe/internal/gomocup/match -a 'clubcade engine' -b ./pbrain-other -games 40 -turn 1s
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// match is a series of games between engines A and B.
type match struct {
	engines         [2]launcher
	games, parallel int
	turn, grace     time.Duration
	// pause comes before each turn. Rapfi ignores commands for a moment after its
	// move, and would forfeit against an instant reply on the same core.
	pause time.Duration
}

var names = [2]string{"A", "B"}

func main() {
	m := match{pause: 10 * time.Millisecond}
	a := flag.String("a", "", "engine A's `command`; put double quotes around a part with spaces")
	b := flag.String("b", "", "engine B's `command`")
	flag.IntVar(&m.games, "games", 40, "how many games, an even number")
	flag.IntVar(&m.parallel, "parallel", 1, "games at once; each needs a core of its own")
	flag.DurationVar(&m.turn, "turn", time.Second, "time for a move")
	flag.DurationVar(&m.grace, "grace", time.Second, "how late a move may be before it forfeits the game")
	flag.Parse()
	if *a == "" || *b == "" || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "match: give two engines, each in quotes: -a 'COMMAND' -b 'COMMAND'")
		os.Exit(2)
	}
	m.engines = [2]launcher{program(*a), program(*b)}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	fmt.Printf("A: %s\nB: %s\n", *a, *b)
	err := m.run(ctx, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "match:", err)
		os.Exit(1)
	}
}

func (m match) check() error {
	switch {
	case m.games < 2 || m.games%2 != 0:
		return errors.New("-games must be even and at least 2, so that each opening is played from both sides")
	case m.parallel < 1:
		return errors.New("-parallel must be at least 1")
	case m.turn < time.Millisecond:
		return errors.New("-turn must be at least 1ms")
	case m.grace < 0:
		return errors.New("-grace cannot be negative")
	}
	return nil
}

// run prints each game as it ends, and then a summary of those that did, even
// if the match was cut short.
func (m match) run(ctx context.Context, out io.Writer) error {
	if err := m.check(); err != nil {
		return err
	}
	var (
		mu       sync.Mutex
		finished []record
	)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.parallel)
	for i := range m.games {
		group.Go(func() error {
			game, err := m.play(ctx, i)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			finished = append(finished, game)
			_, err = fmt.Fprintln(out, game)
			return err
		})
	}
	err := group.Wait()
	if len(finished) > 0 {
		summarize(out, finished)
	}
	return err
}
