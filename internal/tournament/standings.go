package tournament

import (
	"cmp"
	"slices"
)

// Standing is one player's line in the standings.
type Standing struct {
	Rank                int // shared by players whom no tie-break separates
	ID                  string
	Points              float64 // 1 for a win or a Swiss bye, ½ for a draw
	Buchholz            float64 // the points of all opponents
	SonnebornBerger     float64 // the points of beaten opponents, and half those of drawn ones
	Wins, Losses, Draws int     // forfeits count, and byes do not
	Out                 bool
}

// TieBreaks states, for the players, how ties are settled.
func (t *Tournament) TieBreaks() string {
	switch t.Format {
	case Knockout:
		return "A drawn match is settled by one round of rock-paper-scissors. " +
			"Equal picks are thrown again up to 20 times, and then the better seed goes through."
	case Swiss:
		return "Ties on points are broken by Buchholz, then Sonneborn–Berger, then most victories."
	default:
		return "Ties on points are broken by Sonneborn–Berger, then most victories."
	}
}

// Standings lists everyone, best first, and equals by seed. A knockout ranks
// by the round reached. Before the start the order is that of joining.
func (t *Tournament) Standings() []Standing {
	standings, compare := t.tally(), t.ranking()
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if t.Round > 0 && i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func (t *Tournament) ranking() func(a, b Standing) int {
	if t.Format == Knockout {
		progress := t.knockoutProgress()
		return func(a, b Standing) int { return progress[b.ID] - progress[a.ID] }
	}
	return func(a, b Standing) int {
		// In a round robin everyone has the same opponents, so Buchholz says nothing.
		buchholz := 0
		if t.Format == Swiss {
			buchholz = cmp.Compare(b.Buchholz, a.Buchholz)
		}
		return cmp.Or(cmp.Compare(b.Points, a.Points), buchholz, cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), b.Wins-a.Wins)
	}
}

// knockoutProgress counts two for each round reached, less one for going out.
func (t *Tournament) knockoutProgress() map[string]int {
	progress := make(map[string]int, len(t.Players))
	for _, table := range t.Tables {
		for _, id := range []string{table.First, table.Second} {
			switch t.Through(table) {
			case "":
				progress[id] = 2 * table.Round
			case id:
				progress[id] = 2 * (table.Round + 1)
			default:
				progress[id] = 2*table.Round - 1
			}
		}
	}
	return progress
}

// tally adds up the results, in the order of t.Players and without ranks.
func (t *Tournament) tally() []Standing {
	standings := make([]Standing, len(t.Players))
	byID := make(map[string]*Standing, len(t.Players))
	for i, player := range t.Players {
		standings[i] = Standing{ID: player.ID, Out: player.Out}
		byID[player.ID] = &standings[i]
	}
	type outcome struct {
		player, opponent *Standing
		points           float64
	}
	var outcomes []outcome
	for _, table := range t.Tables {
		first, second := byID[table.First], byID[table.Second]
		if table.Result == Bye && t.Format == Swiss {
			first.Points++
		}
		if table.Result.endsAMatch() {
			outcomes = append(outcomes,
				outcome{first, second, first.record(table.Result, FirstWon)},
				outcome{second, first, second.record(table.Result, SecondWon)})
		}
	}
	for _, o := range outcomes {
		o.player.Buchholz += o.opponent.Points
		o.player.SonnebornBerger += o.points * o.opponent.Points
	}
	return standings
}

// record counts a result for the player who hoped for win, and returns the
// points that it earned.
func (s *Standing) record(result, win Result) (points float64) {
	switch result {
	case win:
		s.Wins++
		points = 1
	case Drawn:
		s.Draws++
		points = 0.5
	default:
		s.Losses++
	}
	s.Points += points
	return points
}
