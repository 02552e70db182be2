package main

import (
	"fmt"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/store"
)

type copyCommand struct {
	File string `arg:"" help:"The SQLite file to copy, such as clubcade.db. It is only read."`
}

func (c copyCommand) Run(std console, env settings.Settings) error {
	ctx, stop := untilSignal()
	defer stop()
	rows, err := store.Copy(ctx, c.File, env.DatabaseURL())
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Copied %s to PostgreSQL. Rows: %d.\n", c.File, rows)
	return err
}
