package main

import (
	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/tictactoe/gomoku"
)

func engineCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Play gomoku for a Gomocup manager, over standard input and output.",
		RunE:  func(*cobra.Command, []string) error { return gomoku.Serve(std.in, std.out, version()) },
	}
}
