// Package play has a command for each game, /move, /resign and the buttons of a match.
package play

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

// Play is what its commands use.
type Play struct {
	Games    arcade.List
	Sessions *session.Manager
	Settings setup.Settings
	Board    board.Board
	// Self returns the bot's own user, who plays for the computer.
	Self func() ids.Member
}

// Feature returns the commands and buttons.
func (p Play) Feature() interact.Feature {
	var commands []interact.Command
	for _, game := range p.Games {
		if game.RealTime != nil {
			commands = append(commands, p.runCommand(game))
		} else {
			commands = append(commands, p.duelCommand(game))
		}
	}
	return interact.Feature{Commands: append(commands, p.moveCommand(), p.resignCommand()), Buttons: p.buttons()}
}

func (p Play) runCommand(game *arcade.Definition) interact.Command {
	return interact.Command{
		Name:    game.Name,
		Help:    game.Summary,
		Options: append(setup.GameOptions(game), setup.Mode.Option(), setup.Style.Option()),
		Run: func(ctx context.Context, req *interact.Request) (interact.Reply, error) {
			settings, err := p.Settings.ForNewGame(ctx, req)
			if err != nil {
				return interact.Reply{}, err
			}
			run, err := setup.ReadRun(req, game, settings)
			if err != nil {
				return interact.Reply{}, err
			}
			change, err := p.Sessions.Start(ctx, board.Click(req), board.Token(req), run)
			return p.Board.Post(req, change, err), nil
		},
	}
}
