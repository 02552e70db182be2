package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/typed"
)

// addOptions gives each of a game's options a flag, unless another game has.
// Those that are given end up in chosen.
func addOptions(flags *pflag.FlagSet, definition *arcade.Definition, chosen map[string]int) {
	for i, option := range definition.Options {
		help := fmt.Sprintf("%s. From %d to %d.", option.Help, option.Min, option.Max)
		if own := definition.Terminal.OptionHelp; i < len(own) {
			help = own[i].String()
		}
		if flags.Lookup(option.Name) == nil {
			flags.Var(numberFlag{option, func(n int) { chosen[option.Name] = n }}, option.Name, help)
		}
	}
}

// numberFlag is always decimal. A plain int flag would read 010 as octal.
type numberFlag struct {
	option arcade.Option
	choose func(int)
}

func (numberFlag) Type() string   { return "N" }
func (numberFlag) String() string { return "0" } // so that pflag adds no default to the help

func (f numberFlag) Set(text string) error {
	n, err := typed.Int(text)
	// A default outside the range stands for "left out", so it cannot be typed.
	if err != nil || n == f.option.Default && (n < f.option.Min || n > f.option.Max) {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, f.option.Min, f.option.Max)
	}
	f.choose(n)
	return nil
}

// nameFlag is checked as the command line is read, so that a wrong name is a usage error.
type nameFlag struct {
	placeholder string
	name        *string
	read        func(text string) (string, error)
}

func (f nameFlag) Type() string   { return f.placeholder }
func (f nameFlag) String() string { return *f.name }

func (f nameFlag) Set(text string) (err error) {
	*f.name, err = f.read(text)
	return err
}
