package bot_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/phrase"
)

func TestAGameThatCollidesWithTheHostIsRefusedByName(t *testing.T) {
	for _, test := range []struct{ like, name, option, want string }{
		{"tictactoe", "club", "depth", `two commands are named "club"`},
		{"tictactoe", "nim", "opponent", `"nim": option "opponent"`},
		{"tictactoe", "nim", "format", `"nim": option "format"`},
		{"frogger", "snake", "show", `"snake": option "show"`},
	} {
		game := *builtin.Games().Find(test.like)
		game.Name = test.name
		game.Options = append(slices.Clone(game.Options), arcade.Option{Name: test.option, Help: phrase.Literal("Help"), Min: 1, Max: 2, Default: 1})
		inClosedClub(t, func(t *testing.T, c *club) {
			c.config.Games = arcade.List{&game}
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			if err := bot.Run(ctx, c.config); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %s", err, test.want)
			}
		})
	}
}

func TestACommandIsLeftOutIfNoGameCanUseIt(t *testing.T) {
	for game, want := range map[string][]string{
		"tictactoe": {"tictactoe", "analyze", "tournament"},
		"rps-duel":  {"tournament"},
		"frogger":   {"daily", "tournament"},
	} {
		inClosedClub(t, func(t *testing.T, c *club) {
			c.config.Games = arcade.List{builtin.Games().Find(game)}
			c.start()
			for _, name := range []string{"tictactoe", "analyze", "daily", "tournament"} {
				offered := slices.ContainsFunc(c.Commands(""), func(command sandbox.Command) bool { return command.Name == name })
				if offered != slices.Contains(want, name) {
					t.Errorf("with only %s, /%s is offered: %v", game, name, offered)
				}
			}
		})
	}
}
