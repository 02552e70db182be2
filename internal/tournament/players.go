package tournament

import (
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/games"
)

const (
	maxPlayers           = 256
	maxRoundRobinPlayers = 64
)

// Join enters a player. A Swiss takes late entries too: they are seeded last,
// are paired from the next round, and get no points for rounds they missed.
func (t *Tournament) Join(id string) error {
	limit := maxPlayers
	if t.Format == RoundRobin {
		limit = maxRoundRobinPlayers
	}
	switch {
	case id == "":
		return games.Refusal("Choose a player to enter.")
	case t.over():
		return errOver
	case t.isOut(id):
		return games.Refusal("You are out of this tournament and cannot join it again.")
	case t.index(id) >= 0:
		return games.Refusal("You have already joined this tournament.")
	case t.Phase != Lobby && t.Format != Swiss:
		return errStarted + " Only a Swiss takes late entries."
	case t.Phase != Lobby && t.Round == t.Rounds:
		return games.Refusal("The last round has already started, so it is too late to join.")
	case len(t.Players) >= limit:
		return games.Refusal(fmt.Sprintf("This tournament is full: it takes %d players.", limit))
	}
	t.Players = append(t.Players, Player{ID: id})
	return nil
}

// Leave takes a player off the lobby's list. After the start the player stays
// in the standings as Out, and forfeits any pending table.
func (t *Tournament) Leave(id string) error {
	i := t.index(id)
	switch {
	case t.over():
		return errOver
	case i < 0:
		return games.Refusal("That player has not joined this tournament.")
	case t.Players[i].Out:
		return games.Refusal("That player is already out of this tournament.")
	case t.Phase == Lobby:
		t.Players = slices.Delete(t.Players, i, i+1)
	default:
		t.Players[i].Out = true
		t.forfeitAbsentees()
	}
	return nil
}

// Seed is a player's place in the draw, from 1. It is 0 before the start, and
// for anyone who has not joined.
func (t *Tournament) Seed(id string) int {
	if t.Round == 0 {
		return 0
	}
	return t.index(id) + 1
}

func (t *Tournament) index(id string) int {
	return slices.IndexFunc(t.Players, func(p Player) bool { return p.ID == id })
}

func (t *Tournament) isOut(id string) bool {
	i := t.index(id)
	return i >= 0 && t.Players[i].Out
}
