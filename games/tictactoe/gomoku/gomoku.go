// Package gomoku offers the tic-tac-toe engine to a Gomocup manager, which
// referees five in a row between programs.
package gomoku

import (
	"context"
	"io"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

// Serve answers a manager's commands until END, or the end of the input.
// The version is for its answer to ABOUT.
func Serve(in io.Reader, out io.Writer, version string) error {
	return gomocup.Engine{Name: "clubcade", Version: version, Start: start}.Serve(in, out)
}

// start keeps one searcher for a board, so that each move builds on the last one's search.
func start(game tictactoe.Game) gomocup.Think {
	searcher := threats.NewSearcher(game)
	return func(stones []tictactoe.Space, limit time.Duration) tictactoe.Space {
		return searcher.Search(context.Background(), stones, threats.Limits{Time: limit, Brisk: true}).Best
	}
}
