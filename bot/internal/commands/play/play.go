// Package play has a command for each game, /move, /resign and the buttons of a match.
package play

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/matches"
)

// Play is what its commands use.
type Play struct {
	Games    arcade.List
	Matches  *matches.Service
	Settings setup.Settings
	Board    board.Board
	// Self returns the bot's own user, who plays for the computer.
	Self func() ids.Member
}

// Feature returns the commands and buttons.
func (p Play) Feature() interact.Feature {
	var commands []interact.Command
	for _, game := range p.Games {
		if game.Party.Of != "" {
			continue
		}
		commands = append(commands, p.gameCommand(game))
		commands = append(commands, p.variantCommands(game)...)
	}
	return interact.Feature{Commands: append(commands, p.moveCommand(), p.resignCommand()), Buttons: p.buttons()}
}
