package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/internal/terminal"
)

func analyzeCommand(std console) *cobra.Command {
	var flags analyzeFlags
	command := &cobra.Command{
		Use:   "analyze [<moves>...]",
		Short: "Find the value of a tic-tac-toe position, and a best move.",
		Long:  "<moves> are the moves so far, X first, such as '1,1 2,2'. Default: the empty board.",
		RunE:  func(_ *cobra.Command, moves []string) error { return runAnalyze(std, flags, moves) },
	}
	flags.board.addTo(command.Flags())
	addToggle(command.Flags(), &flags.json, "json", "Print value, best, player and positions as JSON.")
	return command
}

type analyzeFlags struct {
	board boardFlags
	json  bool
}

func runAnalyze(std console, flags analyzeFlags, moves []string) error {
	game, err := flags.board.game()
	if err != nil {
		return err
	}
	position, err := unfinishedPosition(game, strings.Join(moves, " "))
	if err != nil {
		return err
	}
	analysis, err := engine.Analyze(context.Background(), position)
	if err != nil {
		return err
	}
	result := verdict{
		Value:     analysis.Value,
		Best:      analysis.Best.Move(),
		Player:    terminal.Mark(position.Next()),
		Positions: analysis.Positions,
	}
	if flags.json {
		return json.NewEncoder(std.out).Encode(result)
	}
	_, err = fmt.Fprintf(std.out, "%s%s\n", terminal.Report(position), result)
	return err
}

// verdict is an analysis as it is printed.
type verdict struct {
	Value     engine.Value `json:"value"`
	Best      games.Move   `json:"best"`
	Player    string       `json:"player"`
	Positions int          `json:"positions"`
}

func (v verdict) String() string {
	if v.Value == engine.Unknown {
		return fmt.Sprintf("Value: unknown, as the search could not settle it.\nSuggested move: %s", v.Best)
	}
	return fmt.Sprintf("Value: a %s for %s with best play, proved.\nBest move: %s", v.Value, v.Player, v.Best)
}
