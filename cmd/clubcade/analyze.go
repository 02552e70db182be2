package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/internal/terminal"
)

type analyzeCommand struct {
	Moves []string   `arg:"" optional:"" help:"The moves so far, X first, such as '1,1 2,2'. Default: the empty board."`
	Board boardFlags `embed:""`
	JSON  bool       `help:"Print value, best, player and positions as JSON."`
}

func (c analyzeCommand) Run(std console) error {
	game, err := c.Board.game()
	if err != nil {
		return err
	}
	position, err := unfinishedPosition(game, strings.Join(c.Moves, " "))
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
	if c.JSON {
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
