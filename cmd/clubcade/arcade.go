package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/film"
	"github.com/clubcade/clubcade/internal/terminal"
)

// arcadeCommands gives each real-time game in the catalog a command.
func arcadeCommands() []kong.Option {
	var commands []kong.Option
	for _, kind := range catalog.Arcades() {
		commands = append(commands, kong.DynamicCommand(kind.Name, kind.Summary+".", "", &arcadeCommand{kind: kind}))
	}
	return commands
}

// styleFlags are the flags of every full-screen game.
type styleFlags struct {
	ASCII bool `help:"Draw with ASCII characters only."`
	Sound bool `help:"Ring the terminal's bell."`
}

func (f styleFlags) style() terminal.Style {
	return terminal.Style{ASCII: f.ASCII, Sound: f.Sound, Color: os.Getenv("NO_COLOR") == ""}
}

type arcadeCommand struct {
	kind *catalog.Kind

	Seed   *seed      `placeholder:"N" help:"Play the same game every time. Default: a new one each go."`
	Record string     `placeholder:"FILE" help:"Save the last go as an animated GIF."`
	Flags  styleFlags `embed:""`
}

func (c *arcadeCommand) Run(std console) error {
	if !terminal.Interactive() {
		return fmt.Errorf("%s is played full-screen and needs a terminal: run it with no pipe or redirection, and with a TERM other than dumb", c.kind.Name)
	}
	if c.Record != "" {
		if err := checkWritable(c.Record); err != nil {
			return err
		}
	}
	runs, err := terminal.PlayArcade(c.kind, c.nextSeed, c.Flags.style())
	return errors.Join(err, c.finish(std.out, runs))
}

func (c *arcadeCommand) nextSeed() uint64 {
	if c.Seed != nil {
		return uint64(*c.Seed)
	}
	return uint64(rand.Uint32()) // short enough to pass on to a friend
}

// finish prints the scores, and records the last run if that was asked for.
func (c *arcadeCommand) finish(out io.Writer, runs []terminal.Run) error {
	for _, run := range runs {
		fmt.Fprintf(out, "Score %d (clubcade %s --seed %d)\n", run.Outcome.Score, c.kind.Name, run.Seed)
	}
	if len(runs) == 0 {
		fmt.Fprintln(out, "Score 0. The game was not started.")
	}
	if c.Record == "" {
		return nil
	}
	if len(runs) == 0 {
		fmt.Fprintln(out, "There is nothing to record.")
		return nil
	}
	fmt.Fprintf(out, "Recording to %s\n", c.Record)
	last := runs[len(runs)-1]
	return replaceFile(c.Record, func(w io.Writer) error { return film.Record(w, c.kind, last.Game, last.Seed, last.Turns) })
}

// seed is always decimal. A plain uint64 flag would read 010 as octal.
type seed uint64

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, ^uint64(0))
	}
	*s = seed(n)
	return nil
}
