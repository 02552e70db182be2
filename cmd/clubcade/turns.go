package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/terminal"
)

// turnBasedCommand plays a game whose players take turns.
func turnBasedCommand(std console, definition *arcade.Definition) *cobra.Command {
	choices := terminal.Choices{Options: map[string]int{}}
	var look styleFlags
	command := &cobra.Command{
		Use:   definition.Name,
		Short: cmp.Or(definition.Terminal.Summary.String(), definition.Summary.String()+"."),
		RunE: func(*cobra.Command, []string) error {
			match, err := terminal.NewMatch(definition, choices)
			switch {
			case err != nil:
				return err
			case terminal.Interactive():
				return match.PlayFullScreen(std.out, look.style())
			default:
				return match.PlayLines(std.in, std.out, look.style())
			}
		},
	}
	flags := command.Flags()
	look.addTo(flags)
	if seats := definition.Seats; seats.Min < seats.Max {
		players := numberFlag{arcade.Option{Min: seats.Min, Max: seats.Max}, func(n int) { choices.Players = n }}
		flags.Var(players, "players", fmt.Sprintf("People at the keyboard, from %d to %d. Default: %[1]d.", seats.Min, seats.Max))
	}
	if definition.Opponent != nil {
		addOpponent(flags, definition, &choices)
	}
	addOptions(flags, definition, choices.Options)
	return command
}

func addOpponent(flags *pflag.FlagSet, definition *arcade.Definition, choices *terminal.Choices) {
	opponent := definition.Opponent
	level := nameFlag{"LEVEL", &choices.Level, func(text string) (string, error) { return terminal.ReadLevel(opponent, text) }}
	flags.Var(level, "level", "Play the computer: "+terminal.OneOf(opponent.Levels)+".")
	first := "first"
	if names := definition.Terminal.SeatNames; len(names) > 0 {
		first = names[games.First].String()
	}
	addToggle(flags, &choices.ComputerStarts, "computer-starts",
		fmt.Sprintf("Let the computer play %s. Default level: %s.", first, opponent.DefaultLevel))
}
