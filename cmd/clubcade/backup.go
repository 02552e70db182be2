package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/store"
)

func backupCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "backup <file>",
		Short: "Copy the database to a new file. It is safe while the bot runs.",
		Long:  "<file> is the file to write. It must not exist yet.",
		Args:  namesAFile,
		RunE:  withSettings(func(env settings.Settings, args []string) error { return runBackup(std, env, args[0]) }),
	}
}

func namesAFile(_ *cobra.Command, args []string) error {
	// "-" means standard output to other tools.
	if len(args) == 0 || args[0] == "" || args[0][0] == '-' {
		return errors.New("give the name of a new file, such as backup.db")
	}
	return nil
}

func runBackup(std console, env settings.Settings, file string) error {
	ctx, stop := untilSignal()
	defer stop()
	if err := store.Backup(ctx, env.DatabaseURL(), file); err != nil {
		return err
	}
	_, err := fmt.Fprintf(std.out, "Backed up %s to %s.\n", env.DatabaseURL(), file)
	return err
}
