package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/builtin"
)

func TestAUsageErrorNamesItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"piglatn --help":                 `unknown command "piglatn", did you mean "piglatin"?`,
		"help":                           `unknown command "help"`,
		"completion bash":                `unknown command "completion"`,
		"__complete vector":              `unknown command "__complete"`,
		"vector":                         "vector needs a command: calc, set-resultant, set-angle",
		"vector set 5@0 1":               `did you mean "set-resultant" or "set-angle"?`,
		"vector calc --json":             "calc is missing <expression>",
		"vector set-angle 5@0":           "set-angle is missing <angle>",
		"vector set-angle 5@0 1 -2":      `unexpected argument "-2"`,
		"vector calc 5@0 --json=perhaps": `--json: "perhaps" is neither true nor false`,
		"engine now":                     `unexpected argument "now"`,
		"analyze --jsno":                 "unknown flag --jsno (analyze takes --game, --height, --help, --json,",
		"analyze -json":                  "unknown flag -json ",
		"analyze -height 4":              "unknown flag -height ",
		"analyze --width":                "needs an argument: --width",
		"analyze --width 0x4":            `--width: "0x4" is not a whole number`,
	} {
		code, out, said := runLine(line)
		if code != exitUsage || out != "" || !strings.Contains(said, want) {
			t.Errorf("%s: exit %d with %q and error %q; want %d and error %q", line, code, out, said, exitUsage, want)
		}
	}
}

func TestOtherWaysToWriteACommand(t *testing.T) {
	for line, plain := range map[string]string{
		"-- piglatin pig":            "piglatin pig",
		"vector --json -- calc 5@0":  "vector calc 5@0 --json",
		"vector calc 5@0 --json=yes": "vector calc 5@0 --json",
		"vector calc 5@0 --json=no":  "vector calc 5@0",
		"vector set-angle --version": "--version",
		"-h vector calc":             "vector calc --help",
	} {
		_, want, _ := runLine(plain)
		if code, out, said := runLine(line); code != 0 || out != want {
			t.Errorf("%s: exit %d with %q and error %q; want %q", line, code, out, said, want)
		}
	}
}

func TestEveryHelpExplainsItsArguments(t *testing.T) {
	var check func(path string, command *cobra.Command)
	check = func(path string, command *cobra.Command) {
		code, help, _ := runLine(path + " --help")
		if code != 0 || !strings.HasPrefix(help, "Usage: clubcade"+path+" ") || !strings.Contains(help, "--version") {
			t.Errorf("clubcade%s --help: exit %d with %q", path, code, help)
		}
		for _, argument := range arguments(command) {
			if !strings.Contains(help, "\n"+argument.name()+" ") {
				t.Errorf("clubcade%s --help does not explain %s", path, argument.name())
			}
		}
		for _, child := range command.Commands() {
			check(path+" "+child.Name(), child)
		}
	}
	check("", rootCommand(console{}, builtin.Games()))
}

func runLine(line string) (code int, stdout, stderr string) {
	var out, said strings.Builder
	code = run(strings.Fields(line), console{in: strings.NewReader(""), out: &out, err: &said})
	return code, out.String(), said.String()
}
