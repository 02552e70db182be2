package main

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

var gomoku = tictactoe.Game{Width: 15, Height: 15, Win: 5}

const (
	longestGame = 100 // marks, after which a game is called a draw
	// A search meets worse moves than a good player makes, so one move in this many strays.
	strayEvery = 8
	lopsided   = 2 * threats.ScoreScale
)

// A game is one line of the file of games.
type game struct {
	Marks  []tictactoe.Space
	Scores []int                   // the mover's, at each move after the opening
	Strays map[int]tictactoe.Space `json:",omitempty"` // the best move, where another was played, by the number of marks before it
	Result float32                 // for the first player: 1, 0.5 or 0
}

// playGames writes games of the search against itself.
func playGames(ctx context.Context, out io.Writer, count, positions int, random *rand.Rand) error {
	searcher, limits := threats.NewSearcher(gomoku), threats.Limits{Positions: positions}
	for count > 0 && ctx.Err() == nil {
		if g, ok := play(ctx, searcher, limits, random); ok {
			if err := json.NewEncoder(out).Encode(g); err != nil {
				return err
			}
			count--
		}
	}
	return ctx.Err()
}

// randomOpening scatters a few marks close together, anywhere on the board.
func randomOpening(random *rand.Rand) (marks []tictactoe.Space) {
	side := 4 + random.IntN(4)
	left, top := 1+random.IntN(gomoku.Width-side+1), 1+random.IntN(gomoku.Height-side+1)
	for count := 2 + random.IntN(6); len(marks) < count; {
		if space := (tictactoe.Space{X: left + random.IntN(side), Y: top + random.IntN(side)}); !slices.Contains(marks, space) {
			marks = append(marks, space)
		}
	}
	return marks
}

// play goes on until a win is plain. It gives up on a lopsided opening, which teaches little.
func play(ctx context.Context, searcher *threats.Searcher, limits threats.Limits, random *rand.Rand) (game, bool) {
	g := game{Marks: randomOpening(random), Strays: map[int]tictactoe.Space{}, Result: 0.5}
	for len(g.Marks) < longestGame {
		found := searcher.Search(ctx, g.Marks, limits)
		if len(g.Scores) == 0 && max(found.Score, -found.Score) > lopsided {
			return g, false
		}
		move := found.Best
		if !found.Win && random.IntN(strayEvery) == 0 {
			others := searcher.Likeliest(ctx, g.Marks, 6)
			if move = others[random.IntN(len(others))]; move != found.Best {
				g.Strays[len(g.Marks)] = found.Best
			}
		}
		g.Marks, g.Scores = append(g.Marks, move), append(g.Scores, found.Score)
		if found.Win && found.Positions < 10 {
			g.Result = float32(len(g.Marks) % 2)
			break
		}
	}
	return g, ctx.Err() == nil
}
