package main

import (
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/internal/settings"
)

// runDefault is clubcade with no command.
func runDefault(std console, env settings.Settings) error {
	if err := runServe(std, env); !errors.Is(err, settings.ErrNoToken) {
		return err
	}
	fmt.Fprintln(std.out, "DISCORD_TOKEN is not set, so this is the playground. clubcade serve says how to get a token.")
	return runPlayground(std, env, false)
}
