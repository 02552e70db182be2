package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine/threats"
	"github.com/clubcade/clubcade/internal/gomocup"
)

func engineCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Play gomoku for a Gomocup manager, over standard input and output.",
		RunE:  func(*cobra.Command, []string) error { return runEngine(std) },
	}
}

func runEngine(std console) error {
	think := func(state tictactoe.State, limit time.Duration) tictactoe.Space {
		return threats.Search(context.Background(), state, threats.Limits{Time: limit}).Best
	}
	return gomocup.Engine{Name: "clubcade", Version: version(), Think: think}.Serve(std.in, std.out)
}
