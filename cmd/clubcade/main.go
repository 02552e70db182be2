// Clubcade is an arcade for Discord clubs. It serves the bot, and plays the
// same games in a terminal. Run clubcade --help for the commands.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/terminal"
)

// rootCommand is the command line. Each command has a file of its own.
// Its Use declares its arguments, and its Long explains them.
func rootCommand(std console, list arcade.List) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "clubcade",
		Short: "An arcade for Discord clubs, with the same games in a terminal.",
		RunE:  withSettings(func(env settings.Settings, _ []string) error { return runDefault(std, env) }),
	}
	root.PersistentFlags().BoolP("help", "h", false, "Show how a command is used.")
	root.PersistentFlags().Bool("version", false, "Show the version.")
	root.AddCommand(
		serveCommand(std),
		playgroundCommand(std),
		backupCommand(std),
		copyCommand(std),
		healthCommand(std),
		piglatinCommand(std),
		vectorCommand(std),
		rpsCommand(std),
	)
	// A group's version of a game has no command of its own.
	list = list.Where(func(game *arcade.Definition) bool { return game.Party.Of == "" })
	for _, game := range list {
		if game.RealTime == nil && game.Name != rpsDuel {
			root.AddCommand(withVariants(std, game, turnBasedCommand)...)
		}
	}
	root.AddCommand(
		analyzeCommand(std, list.Where(func(game *arcade.Definition) bool { return game.Analyst != nil })),
		engineCommand(std),
	)
	for _, game := range list.RealTime() {
		root.AddCommand(withVariants(std, game, realTimeCommand)...)
	}
	return root
}

// console is a command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	os.Exit(run(os.Args[1:], console{in: terminal.Decode(os.Stdin), out: os.Stdout, err: os.Stderr}))
}

// run carries out a command line, and returns its exit code.
func run(args []string, std console) int {
	action, err := parse(rootCommand(std, builtin.Games()), protectDashes(args), std)
	if err != nil {
		fmt.Fprintf(std.err, "clubcade: %v\nAdd --help to see how a command is used.\n", err)
		return exitUsage
	}
	if err := action(); err != nil {
		fmt.Fprintln(std.err, "clubcade:", err)
		return exitFailed
	}
	return 0
}

// withSettings makes the RunE of a command that needs settings. The others never read .env.
func withSettings(run func(env settings.Settings, args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		env, err := settings.Load(".env")
		if err != nil {
			return err
		}
		return run(env, args)
	}
}

func untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	return ctx, stop
}

// releaseVersion is set by the linker, in a release build.
var releaseVersion string

func printVersion(out io.Writer) error {
	_, err := fmt.Fprintln(out, "clubcade", version())
	return err
}

func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
