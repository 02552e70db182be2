package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

// String gives the result on one line, and the moves on the next.
func (r record) String() string {
	result := "draw"
	if r.winner != nobody {
		result = names[r.winner] + " wins"
	}
	if r.forfeit != nil {
		result += " by forfeit"
	}
	moves := make([]string, len(r.moves))
	for i, move := range r.moves {
		moves[i] = gomocup.FormatMove(move)
	}
	return fmt.Sprintf("Game %d, opening %d, %s is black: %s after %d stones\n  %s",
		r.number, r.opening, names[r.black], result, len(moves), strings.Join(moves, " "))
}

// score is one side's results.
type score struct{ wins, draws, losses int }

func (s *score) add(game record, engine int) {
	switch game.winner {
	case engine:
		s.wins++
	case nobody:
		s.draws++
	default:
		s.losses++
	}
}

// String gives the share of points with Wilson's 95% interval, which unlike the
// usual margin does not shrink to nothing at a clean sweep. It takes games to
// be independent, and a draw to be half a win.
func (s score) String() string {
	const z = 1.96
	n := float64(s.wins + s.draws + s.losses)
	share := (float64(s.wins) + float64(s.draws)/2) / n
	middle := (n*share + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(n*share*(1-share)+z*z/4) / (n + z*z)
	return fmt.Sprintf("%.1f%% (+%d =%d -%d), 95%% interval %.1f%% to %.1f%%, margin %.1f",
		100*share, s.wins, s.draws, s.losses, 100*max(middle-margin, 0), 100*(middle+margin), 100*margin)
}

func summarize(out io.Writer, games []record) {
	var a, black, opener score
	for _, game := range games {
		a.add(game, 0)
		black.add(game, game.black)
		opener.add(game, game.opener)
	}
	fmt.Fprintf(out, "\nA against B: %v\nFirst mover after the opening: %v\nBlack: %v\n", a, opener, black)
	for engine, name := range names {
		mean, longest := moveTimes(games, engine)
		fmt.Fprintf(out, "%s's time a move: mean %d ms, longest %d ms\n", name, mean.Milliseconds(), longest.Milliseconds())
	}
	var forfeits []string
	for _, game := range games {
		if game.forfeit != nil {
			forfeits = append(forfeits, fmt.Sprintf("  game %d, by %s: %v\n", game.number, names[1-game.winner], game.forfeit))
		}
	}
	fmt.Fprintf(out, "Forfeits: %d\n%s", len(forfeits), strings.Join(forfeits, ""))
}

func moveTimes(games []record, engine int) (mean, longest time.Duration) {
	var total time.Duration
	moves := 0
	for _, game := range games {
		for _, took := range game.times[engine] {
			total, longest = total+took, max(longest, took)
			moves++
		}
	}
	return total / time.Duration(max(moves, 1)), longest
}
