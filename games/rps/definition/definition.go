// Package definition gives rock-paper-scissors, as a duel and as a party, to the host.
package definition

import (
	"embed"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/rps/internal/party"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

func init() {
	phrase.Translate(rps.ErrAlreadyPicked, book.Say("picked-already"))
	phrase.Translate(party.ErrPicked, book.Say("party.picked-already"))
	phrase.Translate(party.ErrNoMove, book.Say("party.no-such-move"))
}

// Game is the definition of the duel.
var Game = &arcade.Definition{
	Name:        "rps-duel",
	Summary:     book.Say("summary"),
	HowToPlay:   book.Say("how-to-play"),
	Rules:       book.Say("rules"),
	Key:         key,
	Icons:       look.AllIcons(rock, paper, scissors),
	Echo:        echo,
	Seats:       arcade.Seats{Min: 2, Max: 2},
	Revision:    1,
	ReplayDraws: true,
	New:         func(setup arcade.Setup) (games.Game, error) { return rps.Game{Moves: setup.Moves}, nil },
	View:        arcade.Typed(duelView),
	Opponent: &arcade.Opponent{
		Levels:       []string{"learning"},
		DefaultLevel: "learning",
		BestOf:       21,
		Instant:      true,
		Move:         throw,
		Remark:       remark,
	},
}
