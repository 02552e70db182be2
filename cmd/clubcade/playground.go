package main

import (
	"fmt"
	"log/slog"

	"github.com/clubcade/clubcade/internal/playground"
	"github.com/clubcade/clubcade/internal/settings"
)

type playgroundCommand struct{}

func (playgroundCommand) Run(std console, env settings.Settings) error {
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
		Log:      slog.New(slog.NewTextHandler(std.err, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Ready: func(url string) {
			fmt.Fprintf(std.out, "The playground is open at %s\nIts games last until you stop it with Ctrl+C.\n", url)
		},
	})
}
