package bot_test

import (
	"testing"

	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestAClubPlaysBehindPgBouncerAndLeavesNoSettingOnIt(t *testing.T) {
	for name, connections := range map[string]int{"one connection": 1, "several": 4} {
		t.Run(name, func(t *testing.T) {
			url := storetest.PgBouncer(t, connections)
			inClosedClub(t, func(_ *testing.T, c *club) {
				c.config.DatabaseURL = url
				c.start()
				for range 2 {
					c.Says(c.Play(c.Duel("tictactoe"), topRow...), "wins")
					c.Says(c.Run(c.A, "leaderboard"), row(c.B))
					c.Says(c.Run(c.A, "stats"), "tictactoe")
				}
			})

			neighbor := storetest.Connect(t, url+"&default_query_exec_mode=simple_protocol")
			defer neighbor.Close()
			const leftovers = `SELECT coalesce(string_agg(name, ', '), '') FROM (
				SELECT name FROM pg_settings WHERE source = 'session' AND setting <> reset_val AND name <> 'search_path'
				UNION SELECT name FROM pg_prepared_statements) AS names`
			for range connections {
				var left string
				if err := neighbor.QueryRow(leftovers).Scan(&left); err != nil || left != "" {
					t.Errorf("another client of the pool finds %q, %v", left, err)
				}
			}
		})
	}
}
