package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/testing/manual"
)

func TestManualListsTheCommandLine(t *testing.T) {
	manual.CheckReference(t, "../../docs/command-line.md", "clubcade", usages(rootCommand(console{}, builtin.Games())))
}

// usages has a line for each command that runs. The flags that all of them take are only on the first.
func usages(command *cobra.Command) (lines []string) {
	if command.Runnable() {
		words := append([]string{command.CommandPath()}, strings.Fields(command.Use)[1:]...)
		add := func(flag *pflag.Flag) {
			if !command.HasParent() || command.Root().PersistentFlags().Lookup(flag.Name) == nil {
				words = append(words, "[--"+flag.Name+"]")
			}
		}
		command.LocalFlags().VisitAll(add)
		command.InheritedFlags().VisitAll(add)
		lines = append(lines, strings.Join(words, " "))
	}
	for _, child := range command.Commands() {
		lines = append(lines, usages(child)...)
	}
	return lines
}
