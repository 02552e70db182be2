// Package habits is a rock-paper-scissors opponent that learns how a member plays.
//
// It knows a list of habits, each of which guesses the member's next move. It
// asks how each would have done lately, and plays against the one that has
// beaten chance most clearly. If none has, it plays at random.
package habits

import (
	"math/rand/v2"

	"github.com/clubcade/clubcade/games/rps"
)

// Round is a finished throw. The picks are indexes in the list of moves.
type Round struct{ Member, Computer int }

const (
	// recent is how many rounds a habit is judged on.
	recent = 30
	// fading is a round's weight beside the next one's, so that a member who
	// changes plan is soon followed.
	fading = 0.93
	// hunch is the evidence worth acting on: two right guesses in a row, of
	// three moves. It is low because a wrong hunch does no worse than chance.
	hunch = 2.0
)

// Pick returns the computer's next throw from a list of 2 to 25 moves. It sees
// only finished rounds, and the same arguments always give the same throw.
func Pick(moves int, history []Round, seed uint64) int {
	chance := rand.New(rand.NewPCG(seed, uint64(len(history))))
	expected := expect(moves, history)
	if expected == 0 {
		return chance.IntN(moves)
	}
	answers := bestAnswers(moves, expected)
	return answers[chance.IntN(len(answers))]
}

// expect returns the guess of the habit with the best recent record, or no
// moves if none is worth acting on.
func expect(moves int, history []Round) moveSet {
	if len(history) == 0 {
		return 0
	}
	expected, strongest := moveSet(0), hunch
	for _, h := range known {
		guess := h.guess(moves, history)
		if guess == 0 {
			continue
		}
		var lately record
		for i := max(1, len(history)-recent); i < len(history); i++ {
			lately.fade(fading)
			lately.add(moves, h.guess(moves, history[:i]), history[i].Member)
		}
		if evidence := lately.evidence(); evidence > strongest {
			expected, strongest = guess, evidence
		}
	}
	return expected
}

// bestAnswers lists the throws that net the most against the expected moves.
func bestAnswers(moves int, expected moveSet) []int {
	var answers []int
	most := -moves
	for answer := range moves {
		net := 0
		for move := range moves {
			if expected.has(move) {
				net += points[rps.Compare(answer, move)]
			}
		}
		if net > most {
			answers, most = answers[:0], net
		}
		if net == most {
			answers = append(answers, answer)
		}
	}
	return answers
}

var points = [...]int{rps.Win: 1, rps.Draw: 0, rps.Lose: -1}
