// Package terminal plays a turn-based game at one keyboard, from its definition.
package terminal

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/terminal"
)

// Config says how a game is played. The zero value is the usual game, among people.
type Config struct {
	// Options has values for any of the game's options, by name.
	Options map[string]int
	// Players is how many seats there are. The default is the fewest.
	Players int
	// Level, if set, gives the second seat to the game's opponent, at that level.
	Level string
	// ComputerStarts gives it the first seat instead.
	ComputerStarts bool
	// In and Out take the place of standard input and output.
	In  io.Reader
	Out io.Writer
}

// Play runs a game. On a terminal it is full-screen, until the player leaves.
// Otherwise, or if In or Out is set, it reads a move a line until the game ends.
func Play(game *arcade.Definition, config Config) error {
	if err := (arcade.List{game}).Check(); err != nil {
		return err
	}
	if game.RealTime != nil {
		return fmt.Errorf("%s is not turn-based: try it in package playground", game.Name)
	}
	match, err := terminal.NewMatch(game, terminal.Choices{
		Options: config.Options, Players: config.Players, Level: config.Level, ComputerStarts: config.ComputerStarts,
	})
	if err != nil {
		return err
	}
	style := terminal.Style{Color: terminal.WantsColor()}
	if config.In == nil && config.Out == nil && terminal.Interactive() {
		return match.PlayFullScreen(os.Stdout, style)
	}
	return match.PlayLines(terminal.Decode(cmp.Or[io.Reader](config.In, os.Stdin)), cmp.Or[io.Writer](config.Out, os.Stdout), style)
}
