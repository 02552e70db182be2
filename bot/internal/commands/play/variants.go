package play

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/interact"
)

// variantCommands has a command for each of a game's other names.
func (p Play) variantCommands(game *arcade.Definition) (commands []interact.Command) {
	for _, variant := range game.Variants {
		command := p.gameCommand(game.As(variant))
		command.Name = variant.Name
		commands = append(commands, command)
	}
	return commands
}
