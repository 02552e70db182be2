package store

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// guildTables hold a server's rows under its guild_id. So does command_guilds,
// but that is the host's setting, without which the commands could not be removed.
var guildTables = []string{
	"announcements", "role_holders", "club_faults",
	"matches", "last_games", "tournaments", "clubs", "seasons", "actions",
	"results", "party_players", "standings", "rivalries", "high_scores", "honours", "daily_runs", "used_limits", "names", "unnamed",
}

// DueIn counts a server's matches and tournaments that come due by a given time.
func (s *Store) DueIn(ctx context.Context, guild ids.Guild, by time.Time) (count int, err error) {
	const waiting = " WHERE guild_id = ? AND due_at > 0 AND due_at <= ?)"
	err = s.queryRow(ctx, "SELECT (SELECT count(*) FROM matches"+waiting+" + (SELECT count(*) FROM tournaments"+waiting,
		guild, instant(by), guild, instant(by)).Scan(&count)
	return count, err
}

// EraseGuild deletes all that is stored about a server, live games included.
func (s *Store) EraseGuild(ctx context.Context, guild ids.Guild) error {
	if guild == "" {
		return errors.New("no server to erase") // The empty id stands for every direct message.
	}
	err := s.TransactIn(ctx, guild, func(tx *Store) error {
		if err := tx.change(ctx, nil, "DELETE FROM seats WHERE match_id IN ("+liveInGuild+")", guild); err != nil {
			return err
		}
		for _, table := range guildTables {
			if err := tx.change(ctx, nil, "DELETE FROM "+table+" WHERE guild_id = ?", guild); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.scrub(ctx)
}
