package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/testing/release"
)

func TestPromisedCommandLine(t *testing.T) {
	release.CheckList(t, "testdata/command-line.txt", describeCommand("clubcade", rootCommand(console{}, builtin.Games())))
}

// describeCommand puts what is required on the command's own line, because more of it breaks a script.
func describeCommand(path string, command *cobra.Command) (lines []string) {
	usage := path
	for i, argument := range arguments(command) {
		takes, summary := "a value", argument.name()
		if argument.repeats() {
			takes, summary = "values", summary+" ..."
		}
		if !argument.optional() {
			usage += " " + summary
		}
		lines = append(lines, fmt.Sprintf("%s: argument %d takes %s", path, i+1, takes))
	}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		for _, fact := range describeFlag(flag) {
			lines = append(lines, fmt.Sprintf("%s: --%s %s", path, flag.Name, fact))
		}
	})
	for _, child := range command.Commands() {
		for _, name := range append([]string{child.Name()}, child.Aliases...) {
			lines = append(lines, describeCommand(path+" "+name, child)...)
		}
	}
	return append(lines, usage)
}

func describeFlag(flag *pflag.Flag) (facts []string) {
	switch {
	case flag.NoOptDefVal != "":
		facts = append(facts, "takes nothing")
	case flag.DefValue == "" || flag.DefValue == "0":
		facts = append(facts, "takes a value")
	default:
		facts = append(facts, "takes a value, by default "+flag.DefValue)
	}
	if flag.Shorthand != "" {
		facts = append(facts, "is also -"+flag.Shorthand)
	}
	if choices := strings.Split(flag.Value.Type(), "|"); len(choices) > 1 {
		for _, choice := range choices {
			if flag.Value.Set(choice) == nil {
				facts = append(facts, fmt.Sprintf("may be %q", choice))
			}
		}
	}
	return facts
}
