// Tune learns the weights of package threats from games that the search plays
// against itself. Each round makes better games for the next:
//
//	cd games/tictactoe/internal/engine/threats
//	go run ./tune -play 5000 >> games.jsonl
//	go run ./tune < games.jsonl > next.json && mv next.json weights.json
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"

	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

func main() {
	games := flag.Int("play", 0, "play this many games, instead of learning from the games on standard input")
	positions := flag.Int("positions", 3000, "positions to search for each move")
	passes := flag.Int("passes", 20, "how many times to go over the games")
	seed := flag.Uint64("seed", rand.Uint64(), "the seed of all chance")
	flag.Parse()
	random := rand.New(rand.NewPCG(*seed, 0))
	var err error
	if *games > 0 {
		err = playGames(context.Background(), os.Stdout, *games, *positions, random)
	} else {
		err = learn(context.Background(), os.Stdin, os.Stdout, os.Stderr, *passes, random)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

// learn writes new weights. It keeps the last games aside, and reports how the
// old and the new weights do on them.
func learn(ctx context.Context, games io.Reader, out, report io.Writer, passes int, random *rand.Rand) error {
	lessons, err := readLessons(ctx, games)
	if err != nil {
		return err
	}
	if len(lessons) < 20 {
		return errors.New("there are too few games to learn from")
	}
	lessons, exam := lessons[:len(lessons)*19/20], lessons[len(lessons)*19/20:]
	old, w := threats.Learned(), firstGuess(random)
	w.Order = old.Order
	fit(w, teachValue, lessons, passes, 0.003, random)
	fit(w, teachOrder, lessons, 1+passes/10, 0.01, random)
	fmt.Fprintf(report, "%d positions. Error in value: %.4f, was %.4f. In order: %.4f, was %.4f.\n", len(lessons),
		meanError(w, teachValue, exam), meanError(old, teachValue, exam), meanError(w, teachOrder, exam), meanError(old, teachOrder, exam))
	for _, weight := range flatten(w) {
		*weight = float32(math.Round(float64(*weight)*1e4) / 1e4)
	}
	return json.NewEncoder(out).Encode(w)
}

// firstGuess makes the units differ, or they would all learn the same thing.
func firstGuess(random *rand.Rand) *threats.Weights {
	w := new(threats.Weights)
	for _, weight := range flatten(w) {
		*weight = float32(random.NormFloat64() * 0.002)
	}
	for u := range w.Bias {
		w.Bias[u] = 0.5
	}
	return w
}
