package setup_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
)

func TestAnOptionThatGamesShareHasTheWidestRange(t *testing.T) {
	small := &arcade.Definition{Options: []arcade.Option{{Name: "width", Min: 3, Max: 7}}}
	large := &arcade.Definition{Options: []arcade.Option{{Name: "width", Min: 5, Max: 19}}}
	if options := setup.GameOptions(small, large); len(options) != 1 || *options[0].Range != (discord.Range{Min: 3, Max: 19}) {
		t.Errorf("got %+v", options)
	}
}
