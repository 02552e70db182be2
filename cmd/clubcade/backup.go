package main

import (
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write. It must not exist yet."`
}

func (c backupCommand) Validate() error {
	// An unknown flag arrives as the argument, and "-" means standard output to other tools.
	if c.File == "" || c.File[0] == '-' {
		return errors.New("give the name of a new file, such as backup.db")
	}
	return nil
}

func (c backupCommand) Run(std console, env settings.Settings) error {
	ctx, stop := untilSignal()
	defer stop()
	if err := store.Backup(ctx, env.DatabaseURL(), c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(std.out, "Backed up %s to %s.\n", env.DatabaseURL(), c.File)
	return err
}
