package main

import (
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/playground"
)

func playgroundCommand(std console) *cobra.Command {
	var unicode bool
	command := &cobra.Command{
		Use:   "playground",
		Short: "Try the bot in a browser, with no Discord account.",
		RunE:  withSettings(func(env settings.Settings, _ []string) error { return runPlayground(std, env, unicode) }),
	}
	command.Flags().BoolVar(&unicode, "unicode", false, "Show the Unicode emoji that stand in for the games' own.")
	return command
}

func runPlayground(std console, env settings.Settings, unicode bool) error {
	addr, err := env.HTTPAddr()
	if err != nil {
		return err
	}
	moves, err := rpsMoves(env, std)
	if err != nil {
		return err
	}

	ctx, stop := untilSignal()
	defer stop()
	return playground.Run(ctx, playground.Config{
		Addr:     addr,
		RPSMoves: moves,
		Unicode:  unicode,
		Log:      slog.New(slog.NewTextHandler(std.err, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Ready: func(url string) {
			fmt.Fprintf(std.out, "The playground is open at %s\nIts games last until you stop it with Ctrl+C.\n", url)
		},
	})
}
