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

	"github.com/alecthomas/kong"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/terminal"
)

// commands is the command line. Each command has a file of its own, and
// [arcadeCommands] adds the real-time games.
type commands struct {
	Default    defaultCommand    `cmd:"" default:"1" hidden:""`
	Serve      serveCommand      `cmd:"" help:"Run the Discord bot. It needs DISCORD_TOKEN, in the environment or in .env."`
	Playground playgroundCommand `cmd:"" help:"Try the bot in a browser, with no Discord account."`
	Backup     backupCommand     `cmd:"" help:"Copy the database to a new file. It is safe while the bot runs."`
	Copy       copyCommand       `cmd:"" help:"Copy a SQLite file into the empty PostgreSQL database at DATABASE_URL."`
	Health     healthCommand     `cmd:"" help:"Ask the bot at HTTP_ADDR whether it is well, and fail if not."`
	Piglatin   piglatinCommand   `cmd:"" help:"Translate text into Pig Latin."`
	Vector     vectorCommand     `cmd:"" help:"Calculate with vectors."`
	RPS        rpsCommand        `cmd:"" help:"Play rock-paper-scissors against the computer."`
	Tictactoe  tictactoeCommand  `cmd:"" help:"Play tic-tac-toe, at one keyboard or against the computer."`
	Analyze    analyzeCommand    `cmd:"" help:"Find the value of a tic-tac-toe position, and a best move."`
	Engine     engineCommand     `cmd:"" help:"Play gomoku for a Gomocup manager, over standard input and output."`

	Version kong.VersionFlag `help:"Show the version."`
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

func newParser(std console) *kong.Kong {
	return kong.Must(&commands{}, append(arcadeCommands(),
		kong.Name("clubcade"),
		kong.Description("An arcade for Discord clubs, with the same games in a terminal."),
		kong.Vars{"version": "clubcade " + version()},
		kong.Writers(std.out, std.err),
		kong.WithHyphenPrefixedParameters(true),
		// Only a command whose Run takes the settings reads the file.
		kong.BindToProvider(func() (settings.Settings, error) { return settings.Load(".env") }),
	)...)
}

// run carries out a command line, and returns its exit code.
func run(args []string, std console) int {
	command, err := newParser(std).Parse(protectDashes(args))
	if err != nil {
		fmt.Fprintf(std.err, "clubcade: %v\nAdd --help to see how a command is used.\n", err)
		return exitUsage
	}
	if err := command.Run(std); err != nil {
		fmt.Fprintln(std.err, "clubcade:", err)
		return exitFailed
	}
	return 0
}

func untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	return ctx, stop
}

// releaseVersion is set by the linker, in a release build.
var releaseVersion string

func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
