package tournament

import (
	"cmp"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

// usualNightRounds lets one bad run be made up for.
const usualNightRounds = 3

// Night is what an arcade night has in place of tables. In each round everyone
// has one run of a solo game, from the same seed, and the totals decide.
type Night struct {
	Mode match.Mode `json:"mode"`
	Runs []Run      `json:"runs,omitempty"` // by round
	// Seed is this round's. It is 0 until the first run begins.
	Seed uint64 `json:"seed,omitempty"`
	// Calls goes up whenever those who have yet to finish are to be pinged. Deadline
	// is zero until that has been done, so the round's time runs only once they know.
	Calls    int       `json:"calls,omitempty"`
	Deadline time.Time `json:"deadline,omitzero"`
	// ExtraTime, if set, is what the latest call gives in place of a whole round.
	ExtraTime time.Duration `json:"extra_time,omitempty"`
}

// Run is one player's attempt in one round.
type Run struct {
	Round  int    `json:"round"`
	Player string `json:"player"`
	Begun  bool   `json:"begun,omitempty"`
	Over   bool   `json:"over,omitempty"`
	Score  int    `json:"score,omitempty"`
}

// NewNight opens the lobby of an arcade night. With 0 it has the usual number of rounds.
func NewNight(mode match.Mode, rounds int) *Tournament {
	return &Tournament{Format: ArcadeNight, Phase: Lobby, Rounds: cmp.Or(rounds, usualNightRounds), Night: Night{Mode: mode}}
}

// IsNight is true of an arcade night.
func (t *Tournament) IsNight() bool { return t.Format == ArcadeNight }

// Awaited lists the players who have yet to finish this round's run.
func (t *Tournament) Awaited() (players []string) {
	for _, run := range t.Night.Runs {
		if !run.Over {
			players = append(players, run.Player)
		}
	}
	return players
}

// RunOf is the zero Run if the player was not entered for that round.
func (t *Tournament) RunOf(id string, round int) Run {
	if i := t.runIndex(id, round); i >= 0 {
		return t.Night.Runs[i]
	}
	return Run{}
}

func (t *Tournament) runIndex(id string, round int) int {
	return slices.IndexFunc(t.Night.Runs, func(run Run) bool { return run.Round == round && run.Player == id })
}

// RoundIsOpen is true while someone may still play a round's seed.
func (t *Tournament) RoundIsOpen(round int) bool { return round == t.Round && !t.Over() }

// BeginRun notes that a player has come for this round's run, and returns its
// serial. The first to come gives the round its seed.
func (t *Tournament) BeginRun(id string, seed uint64) (serial int, err error) {
	i := t.runIndex(id, t.Round)
	switch {
	case t.Over():
		return 0, errOver
	case t.Phase == Lobby:
		return 0, errNotStarted
	case t.index(id) < 0:
		return 0, locale.Refuse("night.refusal.not-entered")
	case t.isOut(id):
		return 0, locale.Refuse("night.refusal.out")
	case t.Phase == Paused:
		return 0, locale.Refuse("night.refusal.paused")
	case i < 0:
		return 0, locale.Refuse("night.refusal.next-round")
	case t.Night.Runs[i].Over:
		return 0, locale.Refuse("night.refusal.played")
	}
	t.Night.Runs[i].Begun, t.Night.Seed = true, cmp.Or(t.Night.Seed, seed)
	return i + 1, nil
}

// advanceNight opens the next round once no one is awaited, or else finishes.
func (t *Tournament) advanceNight() bool {
	if t.Phase != Running || len(t.Awaited()) > 0 {
		return false
	}
	in := slices.DeleteFunc(slices.Clone(t.Players), func(p Player) bool { return p.Out })
	if t.Round == t.Rounds || len(in) == 0 {
		t.Phase, t.Rounds = Finished, t.Round
		return true
	}
	t.Round, t.Night.Seed = t.Round+1, 0
	for _, player := range in {
		t.Night.Runs = append(t.Night.Runs, Run{Round: t.Round, Player: player.ID})
	}
	t.Night.call(0)
	return true
}

// closeRound ends the runs that are left. A second no-show drops a player, so
// that later rounds need not wait for them.
func (t *Tournament) closeRound() {
	for _, id := range t.Awaited() {
		if player := &t.Players[t.index(id)]; !t.RunOf(id, t.Round).Begun {
			if player.NoShows++; player.NoShows >= noShowsToDrop && t.Round < t.Rounds {
				player.Out, player.Exit = true, Dropped
			}
		}
		t.endRun(id)
	}
}

func (t *Tournament) endRun(id string) {
	if i := t.runIndex(id, t.Round); i >= 0 {
		t.Night.Runs[i].Over = true
	}
}

func (n *Night) call(extraTime time.Duration) {
	n.Calls, n.Deadline, n.ExtraTime = n.Calls+1, time.Time{}, extraTime
}
