package main

import (
	"fmt"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/clubcade/clubcade/internal/release"
)

func TestPromisedCommandLine(t *testing.T) {
	release.CheckList(t, "testdata/command-line.txt", describeCommand("clubcade", newParser(console{}).Model.Node))
}

// describeCommand puts what is required on the command's own line, because more of it breaks a script.
func describeCommand(path string, command *kong.Node) (lines []string) {
	usage := path
	describe := func(name string, value *kong.Value) {
		if value.Required {
			usage += " " + value.ShortSummary()
		}
		lines = append(lines, fmt.Sprintf("%s: %s takes %s", path, name, describeValue(value)))
		if value.Enum != "" {
			for _, choice := range value.EnumSlice() {
				lines = append(lines, fmt.Sprintf("%s: %s may be %q", path, name, choice))
			}
		}
	}
	for i, argument := range command.Positional {
		describe(fmt.Sprint("argument ", i+1), argument)
	}
	for _, flag := range command.Flags {
		describe("--"+flag.Name, flag.Value)
		if flag.Short != 0 {
			lines = append(lines, fmt.Sprintf("%s: --%s is also -%c", path, flag.Name, flag.Short))
		}
	}
	for _, child := range command.Children {
		for _, name := range append([]string{child.Name}, child.Aliases...) {
			lines = append(lines, describeCommand(path+" "+name, child)...)
		}
	}
	return append(lines, usage)
}

func describeValue(value *kong.Value) string {
	switch {
	case value.IsBool():
		return "nothing"
	case value.IsCumulative():
		return "values"
	case value.Default != "":
		return "a value, by default " + value.Default
	default:
		return "a value"
	}
}
