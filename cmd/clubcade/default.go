package main

import (
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/internal/settings"
)

// defaultCommand is clubcade with no command.
type defaultCommand struct{}

func (defaultCommand) Run(std console, env settings.Settings) error {
	if err := (serveCommand{}).Run(std, env); !errors.Is(err, settings.ErrNoToken) {
		return err
	}
	fmt.Fprintln(std.out, "DISCORD_TOKEN is not set, so this is the playground. clubcade serve says how to get a token.")
	return playgroundCommand{}.Run(std, env)
}
