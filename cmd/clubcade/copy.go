package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/store"
)

func copyCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "copy <file>",
		Short: "Copy a SQLite file into the empty PostgreSQL database at DATABASE_URL.",
		Long:  "<file> is the SQLite file to copy, such as clubcade.db. It is only read.",
		RunE:  withSettings(func(env settings.Settings, args []string) error { return runCopy(std, env, args[0]) }),
	}
}

func runCopy(std console, env settings.Settings, file string) error {
	ctx, stop := untilSignal()
	defer stop()
	rows, err := store.Copy(ctx, file, env.DatabaseURL())
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Copied %s to PostgreSQL. Rows: %d.\n", file, rows)
	return err
}
