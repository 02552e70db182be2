package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/piglatin"
)

func piglatinCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "piglatin [<text>...]",
		Short: "Translate text into Pig Latin.",
		Long:  "<text> may start with a dash. Without it, standard input is translated.",
		RunE:  func(_ *cobra.Command, text []string) error { return runPiglatin(std, text) },
	}
}

func runPiglatin(std console, text []string) error {
	if len(text) == 0 {
		return piglatin.Copy(std.out, std.in)
	}
	_, err := fmt.Fprintln(std.out, piglatin.Translate(strings.Join(text, " ")))
	return err
}
