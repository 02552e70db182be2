package tournament

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

const (
	maxPlayers           = 256
	maxRoundRobinPlayers = 64
)

// Join enters a player. A Swiss, a league or an arcade night takes late entries too: they are seeded last,
// are paired from the next round, and get no points for rounds they missed.
// A player who left it, or was dropped, may come back on the same terms.
func (t *Tournament) Join(id string) error {
	limit := maxPlayers
	if t.Format == RoundRobin || t.IsLeague() {
		limit = maxRoundRobinPlayers
	}
	known := t.Player(id)
	returning := known.Out && t.TakesLateEntries() && (known.Exit == Left || known.Exit == Dropped)
	switch {
	case id == "":
		return locale.Refuse("tournament.refusal.no-player")
	case t.Over():
		return errOver
	case known.Out && !returning:
		return locale.Refuse("tournament.refusal.out")
	case known.ID != "" && !returning:
		return locale.Refuse("tournament.refusal.joined")
	case t.Phase != Lobby && !t.TakesLateEntries():
		return locale.Refuse("tournament.refusal.late-entry")
	case t.League.Ended:
		return errLeagueEnded
	case t.Phase != Lobby && t.Round == t.Rounds && !t.IsLeague():
		return locale.Refuse("tournament.refusal.last-round")
	case returning:
		t.Players[t.index(id)].reinstate()
	case len(t.Players) >= limit:
		return locale.Refuse("tournament.refusal.full", phrase.Number("count", limit))
	default:
		t.Players = append(t.Players, Player{ID: id})
	}
	return nil
}

// TakesLateEntries is true of a format that can be joined until its last round begins, or until its end date.
func (t *Tournament) TakesLateEntries() bool { return t.Format == Swiss || t.IsNight() || t.IsLeague() }

func (p *Player) reinstate() { p.Out, p.Exit = false, "" }

// Leave takes a player off the lobby's list. After the start the player stays
// in the standings as Out, and forfeits any pending table.
func (t *Tournament) Leave(id string) error { return t.takeOut(id, Left) }

// Remove is Leave by the host's order, from which there is no way back after the start.
func (t *Tournament) Remove(id string) error { return t.takeOut(id, Removed) }

func (t *Tournament) takeOut(id string, exit Exit) error {
	i := t.index(id)
	switch {
	case t.Over():
		return errOver
	case i < 0:
		return locale.Refuse("tournament.refusal.not-entered")
	case t.Players[i].Out:
		return locale.Refuse("tournament.refusal.already-out")
	case t.Phase == Lobby:
		t.Players = slices.Delete(t.Players, i, i+1)
	default:
		t.Players[i].Out, t.Players[i].Exit = true, exit
		t.forfeitAbsentees()
		t.endRun(id)
	}
	return nil
}

// Player is the zero Player for anyone who has not joined.
func (t *Tournament) Player(id string) Player {
	if i := t.index(id); i >= 0 {
		return t.Players[i]
	}
	return Player{}
}

// See notes that a player was there at that time.
func (t *Tournament) See(id string, at time.Time) {
	if i := t.index(id); i >= 0 {
		t.Players[i].SeenAt = at
	}
}

// Rename gives a player another id, which no one else has.
func (t *Tournament) Rename(id, to string) {
	i := t.index(id)
	if i < 0 {
		return
	}
	t.Players[i].ID = to
	t.League.rename(id, to)
	for n, run := range t.Night.Runs {
		if run.Player == id {
			t.Night.Runs[n].Player = to
		}
	}
	for n := range t.Tables {
		switch table := &t.Tables[n]; id {
		case table.First:
			table.First = to
		case table.Second:
			table.Second = to
		}
	}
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

func (t *Tournament) isOut(id string) bool { return t.Player(id).Out }
