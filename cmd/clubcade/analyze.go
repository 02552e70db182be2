package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/terminal"
)

// analyzeCommand takes the games that have an analyst. The first is the default.
func analyzeCommand(std console, list arcade.List) *cobra.Command {
	flags := analyzeFlags{game: list[0].Name, options: map[string]int{}}
	command := &cobra.Command{
		Use:   "analyze [<moves>...]",
		Short: "Find the value of a position, and a best move.",
		Long:  "<moves> are the moves so far, such as '1,1 2,2', or 4453 where a move is one digit. Default: the empty board.",
		RunE: func(_ *cobra.Command, moves []string) error {
			return runAnalyze(std, list.Find(flags.game), flags, moves)
		},
	}
	names := terminal.OneOf(list.Names())
	command.Flags().Var(nameFlag{"GAME", &flags.game, func(text string) (string, error) {
		if name := strings.ToLower(strings.TrimSpace(text)); list.Find(name) != nil {
			return name, nil
		}
		return "", fmt.Errorf("%q cannot be analyzed: choose %s", text, names)
	}}, "game", "The game: "+names+".")
	addToggle(command.Flags(), &flags.json, "json", "Print value, best, player and positions as JSON.")
	for _, definition := range list {
		addOptions(command.Flags(), definition, flags.options)
	}
	return command
}

type analyzeFlags struct {
	game    string
	options map[string]int
	json    bool
}

func runAnalyze(std console, definition *arcade.Definition, flags analyzeFlags, moves []string) error {
	match, err := terminal.NewMatch(definition, terminal.Choices{Options: flags.options})
	if err != nil {
		return err
	}
	position, err := unfinishedPosition(match, strings.Join(moves, " "))
	if err != nil {
		return err
	}
	evaluation, err := definition.Analyst.Evaluate(context.Background(), position.State)
	if err != nil {
		return err
	}
	result := verdict{
		Value:     evaluation.Value,
		Best:      evaluation.Best,
		Player:    position.Name(position.Next()),
		Positions: evaluation.Positions,
	}
	if flags.json {
		return json.NewEncoder(std.out).Encode(result)
	}
	_, err = fmt.Fprintf(std.out, "%s%s\n", position.Report(), result)
	return err
}

// verdict is an evaluation as it is printed.
type verdict struct {
	Value     arcade.Value `json:"value"`
	Best      games.Move   `json:"best"`
	Player    string       `json:"player"`
	Positions int          `json:"positions"`
}

func (v verdict) String() string {
	if v.Value == arcade.Unknown {
		return fmt.Sprintf("Value: unknown, as the search could not settle it.\nSuggested move: %s", v.Best)
	}
	return fmt.Sprintf("Value: a %s for %s with best play, proved.\nBest move: %s", v.Value, v.Player, v.Best)
}
