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
	think := func(state tictactoe.State, limit time.Duration) tictactoe.Space {
		return threats.Search(context.Background(), state, threats.Limits{Time: limit}).Best
	}
	return gomocup.Engine{Name: "clubcade", Version: version, Think: think}.Serve(in, out)
}
