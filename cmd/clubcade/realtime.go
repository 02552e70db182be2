package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/arcade"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/internal/terminal"
	"github.com/clubcade/clubcade/internal/typed"
)

// realTimeCommand plays a real-time game.
func realTimeCommand(std console, definition *arcade.Definition) *cobra.Command {
	game := realTime{definition: definition}
	command := &cobra.Command{
		Use:   definition.Name,
		Short: definition.Summary.String() + ".",
		RunE:  func(*cobra.Command, []string) error { return game.run(std) },
	}
	command.Flags().Var(&game.seed, "seed", "Play the same game every time. Default: a new one each go.")
	command.Flags().StringVar(&game.record, "record", "", "Save the last go to `FILE`, as an animated GIF.")
	game.look.addTo(command.Flags())
	if definition == frogger.Game {
		addToggle(command.Flags(), &game.race, "race", "Race two frogs on one keyboard: WASD against the arrows.")
	}
	return command
}

// styleFlags are the flags of every full-screen game.
type styleFlags struct {
	ascii, sound bool
}

func (f *styleFlags) addTo(flags *pflag.FlagSet) {
	addToggle(flags, &f.ascii, "ascii", "Draw with ASCII characters only.")
	addToggle(flags, &f.sound, "sound", "Ring the terminal's bell.")
}

func (f *styleFlags) style() terminal.Style {
	return terminal.Style{ASCII: f.ascii, Sound: f.sound, Color: terminal.WantsColor()}
}

type realTime struct {
	definition *arcade.Definition
	seed       seed
	record     string
	race       bool
	look       styleFlags
}

// played is the command's game, or its version for two.
func (a *realTime) played() *arcade.Definition {
	if a.race {
		return frogger.Race
	}
	return a.definition
}

func (a *realTime) run(std console) error {
	if !terminal.Interactive() {
		return fmt.Errorf("%s is played full-screen and needs a terminal: run it with no pipe or redirection, and with a TERM other than dumb", a.definition.Name)
	}
	if a.record != "" {
		if err := checkWritable(a.record); err != nil {
			return err
		}
	}
	runs, err := terminal.PlayRealTime(a.played(), a.seed.next, a.look.style())
	return errors.Join(err, a.finish(std.out, runs))
}

// finish prints the scores, and records the last run if that was asked for.
func (a *realTime) finish(out io.Writer, runs []terminal.Run) error {
	command := a.definition.Name
	if a.race {
		command += " --race"
	}
	for _, run := range runs {
		fmt.Fprintf(out, "%s (clubcade %s --seed %d)\n", run.Standing(), command, run.Seed)
	}
	if len(runs) == 0 {
		fmt.Fprintln(out, "Score 0. The game was not started.")
	}
	if a.record == "" {
		return nil
	}
	if len(runs) == 0 {
		fmt.Fprintln(out, "There is nothing to record.")
		return nil
	}
	fmt.Fprintf(out, "Recording to %s\n", a.record)
	last := runs[len(runs)-1]
	return replaceFile(a.record, func(w io.Writer) error { return film.Record(w, a.played(), last.Game, last.Seed, last.Turns) })
}

// seed is always decimal. A plain uint64 flag would read 010 as octal.
type seed struct {
	value uint64
	given bool
}

func (s *seed) next() uint64 {
	if s.given {
		return s.value
	}
	return uint64(rand.Uint32()) // short enough to pass on to a friend
}

func (s *seed) Type() string   { return "N" }
func (s *seed) String() string { return strconv.FormatUint(s.value, 10) }

func (s *seed) Set(text string) error {
	n, err := typed.Uint(text, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, ^uint64(0))
	}
	*s = seed{value: n, given: true}
	return nil
}
