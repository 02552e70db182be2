package faults

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/testing/e2e/program"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

// hands is how many seeds in a row it takes to deal every fault.
const hands = 8

var (
	binary    = flag.String("binary", "", "test this program instead of building one")
	firstSeed = flag.Int("seed", 0, "the first seed; without -seeds, the only one")
	seeds     = flag.Int("seeds", 0, "how many seeds to run")
	together  = flag.Int("together", hands, "how many seeds run at once")
)

func TestMain(m *testing.M) { program.Main(m, binary) }

// A fault has the crowd play while something is wrong, and then puts it right.
type fault struct {
	name   string
	strike func(*world)
}

func (f fault) String() string { return strconv.Quote(f.name) }

// deck is the faults that do not depend on the database.
func deck() []fault { return slices.Concat(kills, stops, gatewayFaults(), deliveryFaults, storms) }

// deal gives a seed its faults: a share of a shuffled deck, and one of its database's.
func deal(seed int, postgres bool) []fault {
	deck := deck()
	shuffle(rand.New(rand.NewPCG(uint64(seed/hands), 0)), deck)
	databaseFaults := sqliteFaults
	if postgres {
		databaseFaults = postgresFaults
	}
	hand := []fault{databaseFaults[seed/2%len(databaseFaults)]}
	for i := seed % hands; i < len(deck); i += hands {
		hand = append(hand, deck[i])
	}
	shuffle(rand.New(rand.NewPCG(uint64(seed), 1)), hand)
	return hand
}

func shuffle[T any](chance *rand.Rand, items []T) {
	chance.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func TestFaults(t *testing.T) {
	t.Parallel()
	count := *seeds
	if count == 0 {
		count = effort.Pick(2, hands)
		flag.Visit(func(given *flag.Flag) {
			if given.Name == "seed" {
				count = 1
			}
		})
	}
	// Seeds mostly wait, so more run at once than t.Parallel would allow.
	var running errgroup.Group
	running.SetLimit(*together)
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		running.Go(func() error {
			t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { runSeed(t, seed) })
			return nil
		})
	}
	_ = running.Wait() // Each seed reports its own failures.
}

func runSeed(t *testing.T, seed int) {
	postgres := seed%2 == 1 && os.Getenv("TEST_DATABASE_URL") != ""
	hand := deal(seed, postgres)
	t.Logf("-seed %d (PostgreSQL: %t) drew %v", seed, postgres, hand)
	w := newWorld(t, rand.New(rand.NewPCG(uint64(seed), 2)), postgres, heartbeatFor(hand))
	w.seat(pastimes...)
	for _, fault := range hand {
		w.play(w.chance.IntN(5))
		w.seat(pastimes[w.chance.IntN(len(pastimes))]) // So that every fault meets the start of a game.
		w.suffer(fault)
	}
	w.close()
}

// TestOutages gives each fault that outlasts a clock a bot of its own, and no crowd.
func TestOutages(t *testing.T) {
	t.Parallel()
	var running sync.WaitGroup
	for _, fault := range slices.Concat(deck(), sqliteFaults, postgresFaults) {
		if !strings.HasSuffix(fault.name, "past a deadline") {
			continue
		}
		running.Go(func() {
			t.Run(fault.name, func(t *testing.T) {
				w := newWorld(t, rand.New(rand.NewPCG(0, 0)), strings.HasPrefix(fault.name, "PostgreSQL"), discordsHeartbeat)
				w.suffer(fault)
				w.close()
			})
		})
	}
	running.Wait()
}

func TestTheFirstSeedsDealEveryFault(t *testing.T) {
	dealt := map[string]bool{}
	for seed := range hands {
		for _, fault := range deal(seed, seed%2 == 1) {
			dealt[fault.name] = true
		}
	}
	for _, fault := range slices.Concat(deck(), sqliteFaults, postgresFaults) {
		if !dealt[fault.name] {
			t.Errorf("none of the first %d seeds draws %q", hands, fault.name)
		}
	}
}
