package habits

import (
	"cmp"
	"slices"
)

// convincing is the evidence needed to tell a member that they have a habit.
// It is well above a hunch, which random play often gives by accident.
const convincing = 4.5

// Explanation is the habit that the computer played against, which may be [None].
type Explanation struct {
	Habit Habit
	// Commonest is the move that the member played most.
	Commonest int
	// The habit was right in Hits of its Guesses.
	Hits, Guesses int
}

// finding is how a habit did over a whole match.
type finding struct {
	habit Habit
	record
	// used is whether the computer ever played against this habit's guess.
	used bool
}

// Explain finds which habit [Pick] played against.
func Explain(moves int, history []Round) Explanation {
	findings := slices.DeleteFunc(review(moves, history), func(f finding) bool {
		return !f.used || f.evidence() < convincing
	})
	if len(findings) == 0 {
		return Explanation{}
	}
	strongest := slices.MaxFunc(findings, func(a, b finding) int { return cmp.Compare(a.evidence(), b.evidence()) })
	// The computer's answers can lock a member into a cycle, which then looks as
	// strong as its cause. The cause also fits the rounds before, so has more hits.
	findings = slices.DeleteFunc(findings, func(f finding) bool { return f.evidence() < strongest.evidence()/2 })
	cause := slices.MaxFunc(findings, func(a, b finding) int { return cmp.Compare(a.hits, b.hits) })
	return Explanation{Habit: cause.habit, Commonest: commonest(moves, history), Hits: int(cause.hits), Guesses: int(cause.guesses)}
}

func review(moves int, history []Round) []finding {
	findings := make([]finding, len(known))
	for round := 1; round < len(history); round++ {
		expected := expect(moves, history[:round])
		for i, h := range known {
			f, guess := &findings[i], h.guess(moves, history[:round])
			f.habit, f.used = h.habit, f.used || expected != 0 && guess&expected == expected
			f.add(moves, guess, history[round].Member)
		}
	}
	return findings
}

func commonest(moves int, history []Round) int {
	times := make([]int, moves)
	for _, round := range history {
		times[round.Member]++
	}
	return slices.Index(times, slices.Max(times))
}
