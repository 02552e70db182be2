package habits

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games/rps"
)

// convincing is the evidence needed to tell a member that they have a habit.
// It is well above a hunch, which random play often gives by accident.
const convincing = 4.5

const noHabit = "The computer found no clear habit in your play."

// finding is how a habit did over a whole match.
type finding struct {
	habit
	record
	// used is whether the computer ever played against this habit's guess.
	used bool
}

// Explain says in one sentence which habit [Pick] played against, or that it
// found none.
func Explain(moves rps.List, history []Round) string {
	findings := slices.DeleteFunc(review(len(moves), history), func(f finding) bool {
		return !f.used || f.evidence() < convincing
	})
	if len(findings) == 0 {
		return noHabit
	}
	strongest := slices.MaxFunc(findings, func(a, b finding) int { return cmp.Compare(a.evidence(), b.evidence()) })
	// The computer's answers can lock a member into a cycle, which then looks as
	// strong as its cause. The cause also fits the rounds before, so has more hits.
	findings = slices.DeleteFunc(findings, func(f finding) bool { return f.evidence() < strongest.evidence()/2 })
	cause := slices.MaxFunc(findings, func(a, b finding) int { return cmp.Compare(a.hits, b.hits) })
	return fmt.Sprintf("You often %s, and the computer used that: the habit foretold %.0f of %.0f throws.",
		strings.Replace(cause.did, "FAVOURITE", moves[commonest(len(moves), history)], 1), cause.hits, cause.guesses)
}

func review(moves int, history []Round) []finding {
	findings := make([]finding, len(known))
	for round := 1; round < len(history); round++ {
		expected := expect(moves, history[:round])
		for i, h := range known {
			f, guess := &findings[i], h.guess(moves, history[:round])
			f.habit, f.used = h, f.used || expected != 0 && guess&expected == expected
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
