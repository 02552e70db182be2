package main

import (
	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/arcade"
)

// withVariants makes a game's command, and one for each of its other names.
func withVariants(std console, game *arcade.Definition, commandFor func(console, *arcade.Definition) *cobra.Command) []*cobra.Command {
	commands := []*cobra.Command{commandFor(std, game)}
	for _, variant := range game.Variants {
		command := commandFor(std, game.As(variant))
		command.Use = variant.Name
		commands = append(commands, command)
	}
	return commands
}
