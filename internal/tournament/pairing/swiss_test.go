package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSwissPreferences(t *testing.T) {
	for _, test := range []struct {
		name  string
		field []Entrant
		want  string
	}{
		{"top half meets bottom half", make([]Entrant, 9), "1-5 6-2 3-7 8-4 9-0"},
		{"equal points meet", []Entrant{{Points: 1}, {Points: 1}, {}, {}}, "1-2 4-3"},
		{"leaders part to spare a rematch", []Entrant{{Points: 1}, {Points: 1}, {Met: []int{3}}, {Met: []int{2}}}, "1-3 4-2"},
		{"the bye moves up", []Entrant{{}, {}, {HadBye: true}}, "1-3 2-0"},
		{"the bye goes to one who has played", []Entrant{{Played: true}, {Played: true}, {}}, "1-3 2-0"},
		{"seats give way to save a round", []Entrant{{Balance: 2}, {Balance: 2}}, "1-2"},
		{"fewer first moves goes first", []Entrant{{Balance: 1}, {}}, "2-1"},
		{"seats alternate", []Entrant{{Last: 1}, {Last: -1}}, "2-1"},
	} {
		if pairs, _ := Swiss(test.field, 1); printed(pairs) != test.want {
			t.Errorf("%s: %s, want %s", test.name, printed(pairs), test.want)
		}
	}
}

// randomField is sorted by points. Any two have met with the given chance.
func randomField(random *rand.Rand, size int, met float64) []Entrant {
	field := make([]Entrant, size)
	for i := range field {
		field[i] = Entrant{Balance: random.IntN(5) - 2, HadBye: random.IntN(2) == 0}
		gap := float64(random.IntN(3)/2) / 2 // one time in three, a new score group starts
		for j := range i {
			field[j].Points += gap
			if random.Float64() < met {
				field[i].Met, field[j].Met = append(field[i].Met, j), append(field[j].Met, i)
			}
		}
	}
	return field
}

func allowed(field []Entrant, pair Pair) bool {
	first := field[pair.First]
	if pair.Second == Nobody {
		return !first.HadBye
	}
	return !slices.Contains(first.Met, pair.Second) && first.Balance < 2 && field[pair.Second].Balance > -2
}

func without(players []int, pair Pair) []int {
	return slices.DeleteFunc(slices.Clone(players), func(p int) bool { return p == pair.First || p == pair.Second })
}

// works reports, by trying everything, whether a legal pairing has this pair.
func works(field []Entrant, players []int, pair Pair) bool {
	legal := allowed(field, pair) || pair.Second != Nobody && allowed(field, Pair{pair.Second, pair.First})
	return legal && pairable(field, without(players, pair))
}

func pairable(field []Entrant, players []int) bool {
	if len(players)%2 == 1 {
		return slices.ContainsFunc(players, func(p int) bool { return works(field, players, Pair{p, Nobody}) })
	}
	return len(players) == 0 ||
		slices.ContainsFunc(players[1:], func(p int) bool { return works(field, players, Pair{players[0], p}) })
}

func TestSwissAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	for range 20000 {
		field := randomField(random, 2+random.IntN(11), random.Float64())
		waiting := make([]int, len(field))
		for i := range waiting {
			waiting[i] = i
		}
		var pairs []Pair
		for pairs = range pairings(field, legalMeetings(field, maxBalance)) {
			break
		}
		ok := pairs != nil
		if outcomes[ok]++; ok != pairable(field, waiting) {
			t.Fatalf("paired is %t, unlike brute force, for %+v", ok, field)
		}
		if !ok {
			continue
		}
		if last := len(pairs) - 1; len(field)%2 == 1 { // the bye is chosen first
			pairs = slices.Concat(pairs[last:], pairs[:last])
		}
		for _, pair := range pairs {
			if !allowed(field, pair) || couldBeCloser(field, waiting, pair) {
				t.Fatalf("%v in %v is illegal or not the closest for %+v", pair, pairs, field)
			}
			waiting = without(waiting, pair)
		}
		if len(waiting) > 0 || len(pairs) != (len(field)+1)/2 {
			t.Fatalf("%v does not seat each of %+v once", pairs, field)
		}
	}
	if outcomes[true] < 5000 || outcomes[false] < 5000 {
		t.Errorf("too few fields of one kind: %v", outcomes)
	}
}

func couldBeCloser(field []Entrant, waiting []int, pair Pair) bool {
	if pair.Second == Nobody {
		return slices.ContainsFunc(waiting, func(p int) bool { return p > pair.First && works(field, waiting, Pair{p, Nobody}) })
	}
	got := field[max(pair.First, pair.Second)].Points
	return slices.ContainsFunc(waiting[1:], func(p int) bool {
		return field[p].Points > got && works(field, waiting, Pair{waiting[0], p})
	})
}

func BenchmarkSwiss256(b *testing.B) {
	for _, met := range []float64{0, 0.03, 0.5, 0.95} {
		b.Run(fmt.Sprintf("met=%.0f%%", 100*met), func(b *testing.B) {
			field := randomField(rand.New(rand.NewPCG(1, 2)), 256, met)
			for b.Loop() {
				if _, ok := Swiss(field, 1); !ok {
					b.Fatal("no pairing")
				}
			}
		})
	}
}
