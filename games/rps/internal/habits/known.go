package habits

import (
	"slices"

	"github.com/clubcade/clubcade/games/rps"
)

// Habit is one way in which a member can be predictable.
type Habit int

// The habits that are looked for.
const (
	None Habit = iota
	Favourite
	Repeats
	CyclesForwards
	CyclesBackwards
	Copies
	BeatsLast
	StaysAfterWin
	Sequence
	SameReply
	NeverRepeats
	SwitchesAfterLoss
)

// guesser foretells the moves of a member who has a habit.
type guesser struct {
	habit Habit
	// guess returns the moves that the habit leads to after at least one round,
	// or none if it has nothing to say.
	guess func(moves int, past []Round) moveSet
}

// known has the plainest habits first, because [Explain] names the first of equals.
var known = [...]guesser{
	{Favourite, favourite},
	{Repeats, repeat},
	{CyclesForwards, cycleForwards},
	{CyclesBackwards, cycleBackwards},
	{Copies, copyComputer},
	{BeatsLast, beatComputer},
	{StaysAfterWin, stayAfterWin},
	{Sequence, afterSameMoves(1)},
	{Sequence, afterSameMoves(2)},
	{Sequence, afterSameMoves(3)},
	{SameReply, afterSameThrow},
	{NeverRepeats, neverRepeat},
	{SwitchesAfterLoss, switchAfterLoss},
}

func last(past []Round) Round { return past[len(past)-1] }

func repeat(_ int, past []Round) moveSet { return only(last(past).Member) }

func neverRepeat(moves int, past []Round) moveSet { return allBut(moves, last(past).Member) }

func cycleForwards(moves int, past []Round) moveSet { return only((last(past).Member + 1) % moves) }

func cycleBackwards(moves int, past []Round) moveSet {
	return only((last(past).Member + moves - 1) % moves)
}

func copyComputer(_ int, past []Round) moveSet { return only(last(past).Computer) }

func beatComputer(moves int, past []Round) moveSet {
	var stronger moveSet
	for move := range moves {
		if rps.Compare(move, last(past).Computer) == rps.Win {
			stronger |= only(move)
		}
	}
	return stronger
}

func stayAfterWin(moves int, past []Round) moveSet {
	if rps.Compare(last(past).Member, last(past).Computer) != rps.Win {
		return 0
	}
	return repeat(moves, past)
}

func switchAfterLoss(moves int, past []Round) moveSet {
	if rps.Compare(last(past).Member, last(past).Computer) != rps.Lose {
		return 0
	}
	return neverRepeat(moves, past)
}

func favourite(_ int, past []Round) moveSet {
	return usual(past, func(int) bool { return true })
}

// afterSameMoves guesses what usually followed the member's last few moves.
func afterSameMoves(length int) func(int, []Round) moveSet {
	return func(_ int, past []Round) moveSet {
		return usual(past, func(i int) bool {
			return i >= length && slices.EqualFunc(past[i-length:i], past[len(past)-length:],
				func(a, b Round) bool { return a.Member == b.Member })
		})
	}
}

// afterSameThrow guesses what usually followed the computer's last move.
func afterSameThrow(_ int, past []Round) moveSet {
	return usual(past, func(i int) bool { return i > 0 && past[i-1].Computer == last(past).Computer })
}

const (
	// memory is how far back usual looks: twice through the longest list.
	memory   = 2 * maxMoves
	maxMoves = 25
)

// usual is the member's commonest move in the rounds that count. A tie goes to the later.
func usual(past []Round, counts func(round int) bool) moveSet {
	var times [maxMoves]int
	commonest, most := moveSet(0), 0
	for i := max(0, len(past)-memory); i < len(past); i++ {
		if !counts(i) {
			continue
		}
		move := past[i].Member
		if times[move]++; times[move] >= most {
			commonest, most = only(move), times[move]
		}
	}
	return commonest
}
