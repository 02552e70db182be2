// Package hunt is Goblin hunt: each player has a turn as the professor, and the rest steer goblins.
//
// It moves nothing itself. A player's goblin is a [Hunter], and each beat is
// played by the loop of package goblins. This package adds turns and points.
package hunt

import (
	"math/rand/v2"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/internal/beat"
)

// How many can play.
const (
	MinPlayers = 2
	MaxPlayers = 6
)

const errPlayers games.Refusal = "A goblin hunt needs 2 to 6 players."

// Game holds the options of a hunt.
type Game struct {
	Players    int           `json:"players"`
	BeatLength time.Duration `json:"beat"`
}

// Seats returns the number of players.
func (g Game) Seats() int { return g.Players }

// Beat returns how much time one move of every seat stands for.
func (g Game) Beat() time.Duration { return g.BeatLength }

// Start announces the first professor, who is drawn by lot.
func (g Game) Start(seed uint64) (games.State, error) {
	if g.Players < MinPlayers || g.Players > MaxPlayers {
		return nil, errPlayers
	}
	if err := beat.Check(g.BeatLength); err != nil {
		return nil, err
	}
	s := State{game: g, chance: *rand.NewPCG(seed, 0x68756e74)}
	s.professor = games.Seat(s.roll(g.Players))
	s.beginTurn()
	return s, nil
}

// solo is the game whose loop moves everything.
func (g Game) solo() goblins.Game { return goblins.Game{BeatLength: g.BeatLength} }
