package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/internal/settings"
)

// defaultCommand is clubcade with no command.
func defaultCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:    "default",
		Short:  "Run the Discord bot if DISCORD_TOKEN is set, and the playground if not.",
		Hidden: true,
		RunE:   withSettings(func(env settings.Settings, _ []string) error { return runDefault(std, env) }),
	}
}

func runDefault(std console, env settings.Settings) error {
	if err := runServe(std, env); !errors.Is(err, settings.ErrNoToken) {
		return err
	}
	fmt.Fprintln(std.out, "DISCORD_TOKEN is not set, so this is the playground. clubcade serve says how to get a token.")
	return runPlayground(std, env)
}
