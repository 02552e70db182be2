package hunt

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
)

var seeds = flag.Int("seeds", 40, "how many hunts to measure at each group size")

// script chooses a key from a frame. A press that comes 650 ms after its
// frame is in time for the next beat, so a script presses once a frame.
type script func(frame State, seat games.Seat, seed uint64) games.Move

func atRandom(_ State, _ games.Seat, seed uint64) games.Move { return moves[seed%uint64(len(moves))] }

// tally adds up some hunts.
type tally struct {
	wins, soleWins             [MaxPlayers]float64
	turnsWithDiamond           int
	diamonds, catches, byWilds int
	lengths                    []time.Duration
}

func (sum *tally) play(t *testing.T, players int, seed uint64, choose script) {
	s, chance := start(t, players, seed), rand.NewPCG(seed, 1)
	var length time.Duration
	for lastLuckyTurn := 0; !s.over; length += time.Second {
		frame := s
		for seat := range games.Seat(players) {
			s = play(t, s, seat, choose(frame, seat, chance.Uint64()))
		}
		switch {
		case s.phase == frame.phase:
		case s.phase == Caught && len(s.award.Seats) == 0:
			sum.byWilds++
		case s.phase == Caught:
			sum.catches++
		case s.phase == TookDiamond:
			sum.diamonds++
			if s.turn != lastLuckyTurn {
				sum.turnsWithDiamond++
			}
			lastLuckyTurn = s.turn
		}
	}
	sum.lengths = append(sum.lengths, length)
	winners := games.Winners(s)
	for _, seat := range winners {
		sum.wins[seat] += 1 / float64(len(winners))
	}
	if len(winners) == 1 {
		sum.soleWins[winners[0]]++
	}
}

func forEachSize(t *testing.T, test func(t *testing.T, players int)) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) { test(t, players) })
	}
}

func TestCarefulPlayersHaveAFairAndLivelyHunt(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int) {
		var sum tally
		for seed := range uint64(*seeds) {
			sum.play(t, players, seed, Computer)
		}
		turns, won := float64(*seeds*players), 0.0
		for _, wins := range sum.wins {
			won += wins
		}
		lucky := float64(sum.turnsWithDiamond) / turns
		least, most := slices.Min(sum.wins[:players])*float64(players)/won, slices.Max(sum.wins[:players])*float64(players)/won
		shortest, longest := slices.Min(sum.lengths), slices.Max(sum.lengths)
		t.Logf("a diamond in %.0f%% of turns; wins %.2f to %.2f of an even share; %v to %v; a turn has %.1f diamonds, %.1f catches and %.1f by wild goblins",
			100*lucky, least, most, shortest, longest, float64(sum.diamonds)/turns, float64(sum.catches)/turns, float64(sum.byWilds)/turns)
		if lucky < 0.3 || lucky > 0.7 {
			t.Error("want a diamond in 30% to 70% of turns")
		}
		if shortest < time.Minute || longest > 5*time.Minute {
			t.Error("want 1 to 5 minutes")
		}
		// Fewer games than this differ by more through luck alone.
		if *seeds >= 1000 && (least < 0.75 || most > 1.25) {
			t.Error("want every seat within a quarter of an even share")
		}
	})
}

func TestACarefulPlayerBeatsRandomOnes(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int) {
		won := 0.0
		for seed := range *seeds {
			var sum tally
			careful := games.Seat(seed % players)
			sum.play(t, players, uint64(seed), func(frame State, seat games.Seat, seed uint64) games.Move {
				if seat == careful {
					return Computer(frame, seat, seed)
				}
				return atRandom(frame, seat, seed)
			})
			won += sum.soleWins[careful]
		}
		won /= float64(*seeds)
		t.Logf("wins %.1f%% outright", 100*won)
		if won < 0.8 {
			t.Error("want at least 80%")
		}
	})
}
