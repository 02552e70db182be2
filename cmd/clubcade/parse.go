package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// parse finds the command that args name, sets its flags, and returns what to do.
// Every error is a usage error.
//
// It stands in for cobra's Execute, which would add the commands help, completion
// and __complete, and on Windows refuse to start from a double click.
func parse(root *cobra.Command, args []string, std console) (action func() error, err error) {
	command, rest, _ := root.Find(args) // refuseExtra reports an unknown command.
	if err := command.ParseFlags(rest); err != nil {
		return nil, explainFlagError(command, rest, err)
	}
	flags := command.Flags()
	command, words, _ := command.Find(flags.Args()) // The first search stops at "--".

	if err := refuseExtra(command, words); err != nil {
		return nil, err
	}
	switch {
	case flags.Changed("help"):
		return func() error { return printHelp(std.out, command) }, nil
	case flags.Changed("version"):
		return func() error { return printVersion(std.out) }, nil
	}
	if err := command.ValidateArgs(words); err != nil {
		return nil, err
	}
	if err := refuseMissing(command, words); err != nil {
		return nil, err
	}
	return func() error { return command.RunE(command, words) }, nil
}

// argument is a word of a command's Use: <one>, <several>... or [<optional>...].
type argument string

func (a argument) optional() bool { return strings.HasPrefix(string(a), "[") }
func (a argument) repeats() bool  { return strings.Contains(string(a), "...") }
func (a argument) name() string   { return strings.Trim(string(a), "[.]") }

func arguments(command *cobra.Command) (list []argument) {
	for _, word := range strings.Fields(command.Use)[1:] {
		list = append(list, argument(word))
	}
	return list
}

func refuseExtra(command *cobra.Command, words []string) error {
	wanted := arguments(command)
	if len(words) <= len(wanted) || slices.ContainsFunc(wanted, argument.repeats) {
		return nil
	}
	extra := strings.TrimSpace(words[len(wanted)])
	if !command.HasSubCommands() {
		return fmt.Errorf("unexpected argument %q", extra)
	}
	command.SuggestionsMinimumDistance = 2
	if similar := command.SuggestionsFor(extra); len(similar) > 0 && extra != "" {
		return fmt.Errorf(`unknown command %q, did you mean "%s"?`, extra, strings.Join(similar, `" or "`))
	}
	return fmt.Errorf("unknown command %q", extra)
}

func refuseMissing(command *cobra.Command, words []string) error {
	if !command.Runnable() {
		var names []string
		for _, child := range command.Commands() {
			names = append(names, child.Name())
		}
		return fmt.Errorf("%s needs a command: %s", command.Name(), strings.Join(names, ", "))
	}
	if wanted := arguments(command); len(words) < len(wanted) && !wanted[len(words)].optional() {
		return fmt.Errorf("%s is missing %s", command.Name(), wanted[len(words)].name())
	}
	return nil
}

func explainFlagError(command *cobra.Command, args []string, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := "--" + unknown.GetSpecifiedName()
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
		if slices.Contains(args, "-h"+letters) { // pflag reads -height as -h -eight.
			typed = "-h" + letters
		}
	}
	var known []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
	return fmt.Errorf("unknown flag %s (%s takes %s)", typed, command.Name(), strings.Join(known, ", "))
}
