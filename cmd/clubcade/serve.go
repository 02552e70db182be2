package main

import (
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/settings"
)

func serveCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the Discord bot. It needs DISCORD_TOKEN, in the environment or in .env.",
		RunE:  withSettings(func(env settings.Settings, _ []string) error { return runServe(std, env) }),
	}
}

func runServe(std console, env settings.Settings) error {
	discord, err := env.Discord()
	if err != nil {
		return err
	}
	privacyURL, contact, err := env.Privacy()
	if err != nil {
		return err
	}
	shards, shardIDs, err := env.Shards()
	if err != nil {
		return err
	}
	addr, err := env.HTTPAddr()
	if err != nil {
		return err
	}
	backupDir, backupKeep, err := env.Backups()
	if err != nil {
		return err
	}
	moves, err := rpsMoves(env, std)
	if err != nil {
		return err
	}

	ctx, stop := untilSignal()
	defer stop()
	return bot.Run(ctx, bot.Config{
		Token:       discord.Token,
		GuildID:     discord.GuildID,
		APIURL:      discord.APIURL,
		DatabaseURL: env.DatabaseURL(),
		BackupDir:   backupDir,
		BackupKeep:  backupKeep,
		HTTPAddr:    addr,
		PublicKey:   discord.PublicKey,
		Shards:      shards,
		ShardIDs:    shardIDs,
		RPSMoves:    moves,
		PrivacyURL:  privacyURL,
		Contact:     contact,
		Log:         slog.New(slog.NewTextHandler(std.err, nil)),
		Out:         std.out,
	})
}
