package definition

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/rps/internal/habits"
	"github.com/clubcade/clubcade/phrase"
)

func throw(_ context.Context, p arcade.Position) (games.Move, error) {
	moves, rounds := finishedThrows(p)
	return games.Move(moves[habits.Pick(len(moves), rounds, p.Seed)]), nil
}

// finishedThrows leaves out a round in which only one side has picked.
func finishedThrows(p arcade.Position) (rps.List, []habits.Round) {
	moves := p.State.(rps.State).Game().Moves
	rounds := make([]habits.Round, len(p.Past)/2)
	for i, turn := range p.Past[:2*len(rounds)] {
		pick, _ := moves.Find(string(turn.Move)) // It has been played, so it is in the list.
		if turn.Own {
			rounds[i/2].Computer = pick
		} else {
			rounds[i/2].Member = pick
		}
	}
	return moves, rounds
}

// remark tells a member which habit gave them away.
func remark(p arcade.Position) phrase.Phrase {
	moves, rounds := finishedThrows(p)
	return inWords(habits.Explain(len(moves), rounds), moves)
}

func inWords(found habits.Explanation, moves rps.List) phrase.Phrase {
	facts := []phrase.Arg{phrase.With("move", rps.Name(moves[found.Commonest])), phrase.Number("hits", found.Hits), phrase.Number("count", found.Guesses)}
	switch found.Habit {
	case habits.Favourite:
		return book.Say("habit-favourite", facts...)
	case habits.Repeats:
		return book.Say("habit-repeats", facts...)
	case habits.CyclesForwards:
		return book.Say("habit-cycles-forwards", facts...)
	case habits.CyclesBackwards:
		return book.Say("habit-cycles-backwards", facts...)
	case habits.Copies:
		return book.Say("habit-copies", facts...)
	case habits.BeatsLast:
		return book.Say("habit-beats-last", facts...)
	case habits.StaysAfterWin:
		return book.Say("habit-stays-after-win", facts...)
	case habits.Sequence:
		return book.Say("habit-sequence", facts...)
	case habits.SameReply:
		return book.Say("habit-same-reply", facts...)
	case habits.NeverRepeats:
		return book.Say("habit-never-repeats", facts...)
	case habits.SwitchesAfterLoss:
		return book.Say("habit-switches-after-loss", facts...)
	}
	return book.Say("no-habit")
}
