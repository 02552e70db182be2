package pilot_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger/internal/pilot"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
)

var races = flag.Int("races", 40, "how many seeds each measurement of the race plays")

type racer func(state games.State, seat games.Seat, seed uint64) games.Move

func careful(state games.State, seat games.Seat, _ uint64) games.Move {
	return pilot.Careful(state.(race.State), seat)
}

func atRandom(state games.State, seat games.Seat, seed uint64) games.Move {
	moves := state.Moves(seat)
	return moves[seed%uint64(len(moves))]
}

// runRace has everyone press once a frame, knowing no other press: one that
// comes 650 ms after its frame is in time for the next beat.
func runRace(t *testing.T, seed uint64, racers []racer) race.State {
	t.Helper()
	chance := rand.New(rand.NewPCG(seed, 650))
	state, err := race.Game{Players: len(racers), BeatLength: arcade.ChatBeat}.Start(seed)
	for err == nil && !state.Outcome().Over {
		frame := state
		for seat := games.First; err == nil && int(seat) < len(racers); seat++ {
			state, err = state.Play(seat, racers[seat](frame, seat, chance.Uint64()))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return state.(race.State)
}

func TestRaceIsFairAndLively(t *testing.T) {
	for name, player := range map[string]racer{"careful": careful, "computer": pilot.Computer} {
		for _, players := range []int{2, 4, 8} {
			shares, lengths := make([]float64, players), []time.Duration{}
			for seed := range uint64(*races) {
				end := runRace(t, seed, slices.Repeat([]racer{player}, players))
				winners := games.Winners(end)
				for _, seat := range winners {
					shares[seat] += float64(players) / float64(len(winners)**races)
				}
				lengths = append(lengths, race.TimeLimit-end.TimeLeft())
			}
			slices.Sort(lengths)
			short, _ := slices.BinarySearch(lengths, time.Minute)
			least, most, median := slices.Min(shares), slices.Max(shares), lengths[*races/2]
			t.Logf("%d %s: %.2f to %.2f of an even share; %v to %v, median %v, %d under a minute",
				players, name, least, most, lengths[0], lengths[*races-1], median, short)
			// Over few seeds, luck alone moves a share by more than a quarter.
			if leeway := max(0.25, 2.5*math.Sqrt(float64(players-1)/float64(*races))); least < 1-leeway || most > 1+leeway {
				t.Errorf("%d %s: the seats have %.2f of an even share", players, name, shares)
			}
			if median < time.Minute {
				t.Errorf("%d %s: half of the races last under %v", players, name, median)
			}
		}
	}
}

func TestRaceGoesToTheCareful(t *testing.T) {
	for _, players := range []int{2, 4, 8} {
		wins := 0
		for seed := range *races {
			racers, seat := slices.Repeat([]racer{atRandom}, players), games.Seat(seed%players)
			racers[seat] = careful
			if runRace(t, uint64(seed), racers).Outcome() == games.Win(seat) {
				wins++
			}
		}
		t.Logf("%d players: the careful one won %d of %d", players, wins, *races)
		if wins < *races*80/100 {
			t.Errorf("%d players: the careful one won only %d", players, wins)
		}
	}
}
