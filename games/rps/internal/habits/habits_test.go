package habits

import (
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/games/rps"
)

// member picks a move after at least one round.
type member func(moves int, past []Round, chance *rand.Rand) int

func constant(_ int, p []Round, _ *rand.Rand) int { return last(p).Member }
func cycling(n int, p []Round, _ *rand.Rand) int  { return (last(p).Member + 1) % n }
func copying(_ int, p []Round, _ *rand.Rand) int  { return last(p).Computer }
func beating(n int, p []Round, _ *rand.Rand) int  { return (last(p).Computer + 1) % n }
func random(n int, _ []Round, c *rand.Rand) int   { return c.IntN(n) }
func looping(_ int, p []Round, _ *rand.Rand) int  { return []int{0, 0, 1, 2, 1}[len(p)%5] }

func beatingAnyWay(n int, p []Round, c *rand.Rand) int {
	return (last(p).Computer + 1 + 2*c.IntN(n/2)) % n
}

func staying(n int, p []Round, c *rand.Rand) int {
	if rps.Compare(last(p).Member, last(p).Computer) == rps.Win {
		return last(p).Member
	}
	return c.IntN(n)
}

func match(m member, moves, rounds int, seed uint64) []Round {
	chance := rand.New(rand.NewPCG(99, seed))
	history := []Round{{Member: chance.IntN(moves), Computer: Pick(moves, nil, seed)}}
	for len(history) < rounds {
		history = append(history, Round{Member: m(moves, history, chance), Computer: Pick(moves, history, seed)})
	}
	return history
}

// net is the computer's wins less its losses.
func net(history []Round) int {
	sum := 0
	for _, round := range history {
		sum += points[rps.Compare(round.Computer, round.Member)]
	}
	return sum
}

var predictable = map[string]member{
	"constant": constant, "cycling": cycling, "copying": copying, "beating": beating, "beating any way": beatingAnyWay,
}

func TestItBeatsAHabitOverAThousandThrows(t *testing.T) {
	for name, m := range predictable {
		for _, moves := range []int{3, 5} {
			got := net(match(m, moves, 1000, 1))
			t.Logf("%s, %d moves: %+d", name, moves, got)
			if got <= 500 {
				t.Errorf("%s, %d moves: nets %d, want over 500", name, moves, got)
			}
		}
	}
}

func TestItLearnsWithinAShortMatch(t *testing.T) {
	const matches = 40
	for name, m := range predictable {
		for _, moves := range []int{3, 5, 25} {
			sum := 0
			for seed := range uint64(matches) {
				sum += net(match(m, moves, 15, seed))
			}
			mean := float64(sum) / matches
			t.Logf("%s, %d moves: %+.1f", name, moves, mean)
			if mean < 7.5 {
				t.Errorf("%s, %d moves: nets %.1f of 15, want half or more", name, moves, mean)
			}
		}
	}
}

func TestItStaysWithinChanceAgainstARandomMember(t *testing.T) {
	const threeDeviations = 85 // of 1,000 throws, four in five of them decisive
	for _, moves := range []int{3, 5} {
		got := net(match(random, moves, 1000, 1))
		t.Logf("%d moves: %+d", moves, got)
		if max(got, -got) > threeDeviations {
			t.Errorf("%d moves: nets %d", moves, got)
		}
	}
}

func TestItFollowsAChangeOfHabit(t *testing.T) {
	fickle := func(n int, p []Round, c *rand.Rand) int {
		return []member{constant, cycling}[len(p)/50](n, p, c)
	}
	if got := net(match(fickle, 3, 100, 1)[50:]); got < 35 {
		t.Errorf("nets %d of the 50 throws after the change, want 35 or more", got)
	}
}

func TestEveryListGetsTheBestAnswerToAConstantMove(t *testing.T) {
	for moves := 2; moves <= maxMoves; moves++ {
		for move := range moves {
			want := rps.Win
			if moves == 2 && move == 1 {
				want = rps.Draw // Nothing beats it.
			}
			pick := Pick(moves, []Round{{move, 0}, {move, 1}, {move, 1}, {move, 0}, {move, 0}}, 1)
			if pick < 0 || pick >= moves || rps.Compare(pick, move) != want {
				t.Errorf("%d moves: answers %d with %d", moves, move, pick)
			}
		}
	}
}

func TestWithNothingToGoOnEveryThrowIsAsLikely(t *testing.T) {
	var times [5]int
	for seed := range uint64(5000) {
		times[Pick(len(times), []Round{{0, 1}}, seed)]++
	}
	for move, n := range times {
		if n < 900 || n > 1100 {
			t.Errorf("move %d came %d times in 5,000", move, n)
		}
	}
}

func TestExplainNamesTheHabit(t *testing.T) {
	for _, c := range []struct {
		member member
		rounds int
		want   Habit
	}{
		{constant, 15, Favourite},
		{cycling, 15, CyclesForwards},
		{copying, 15, Copies},
		{beating, 15, BeatsLast},
		{looping, 30, Sequence},
		{staying, 60, StaysAfterWin},
		{random, 15, None},
		{random, 60, None},
	} {
		for _, moves := range []rps.List{rps.Classic(), append(rps.Classic(), "Spock", "lizard")} {
			right := 0
			for seed := range uint64(40) {
				if Explain(len(moves), match(c.member, len(moves), c.rounds, seed)).Habit == c.want {
					right++
				}
			}
			t.Logf("habit %d, %d moves, %d rounds: %d of 40", c.want, len(moves), c.rounds, right)
			if right < 32 {
				t.Errorf("%d moves: finds habit %d in %d of 40 matches, want 32 or more", len(moves), c.want, right)
			}
		}
	}
}
