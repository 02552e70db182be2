package tournament

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Standing is one player's line in the standings.
type Standing struct {
	Rank                int // shared by players whom no tie-break separates
	ID                  string
	Points              float64 // 1 for a win or a bye in a Swiss or a league, ½ for a draw, or the total of an arcade night's scores
	Buchholz            float64 // the points of all opponents
	SonnebornBerger     float64 // the points of beaten opponents, and half those of drawn ones
	Wins, Losses, Draws int     // forfeits count, and byes do not
	Byes                int     // those that were worth a point
	Out                 bool
}

// Matches counts the player's finished matches, forfeits included.
func (s Standing) Matches() int { return s.Wins + s.Losses + s.Draws }

// onlyAByeLast puts a player with nothing but a bye behind the other. FIDE's
// tie-breaks alone would rank that bye above a win in the first round.
func onlyAByeLast(a, b Standing) int {
	switch {
	case a.onlyABye() == b.onlyABye():
		return 0
	case a.onlyABye():
		return 1
	default:
		return -1
	}
}

func (s Standing) onlyABye() bool { return s.Byes > 0 && s.Matches() == 0 }

// TieBreaks states, for the players, how ties are settled.
func (t *Tournament) TieBreaks() phrase.Phrase {
	switch t.Format {
	case Knockout:
		return locale.Say("tournament.tie-breaks.knockout")
	case Swiss:
		return locale.Say("tournament.tie-breaks.swiss")
	case League:
		return locale.Say("tournament.tie-breaks.league")
	default:
		return locale.Say("tournament.tie-breaks.round-robin")
	}
}

// Standings lists everyone, best first, and equals by seed. A knockout ranks
// by the round reached. Before the start the order is that of joining.
func (t *Tournament) Standings() []Standing {
	standings, compare := t.tally(), t.ranking()
	t.addTieBreaks(standings)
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
		return cmp.Or(cmp.Compare(b.Points, a.Points), onlyAByeLast(a, b), buchholz, cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), b.Wins-a.Wins)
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

// tally adds up the results, in the order of t.Players and without ranks or tie-breaks.
func (t *Tournament) tally() []Standing {
	standings := make([]Standing, len(t.Players))
	byID := make(map[string]*Standing, len(t.Players))
	for i, player := range t.Players {
		byes := len(t.leagueByes(player.ID))
		standings[i] = Standing{ID: player.ID, Out: player.Out, Byes: byes, Points: float64(byes)}
		byID[player.ID] = &standings[i]
	}
	for _, run := range t.Night.Runs {
		byID[run.Player].Points += float64(run.Score)
	}
	for _, table := range t.Tables {
		first, second := byID[table.First], byID[table.Second]
		if table.Result == Bye && t.Format == Swiss {
			first.Points++
			first.Byes++
		}
		if table.Result.endsAMatch() {
			first.record(table.Result, FirstWon)
			second.record(table.Result, SecondWon)
		}
	}
	return standings
}

// record counts a result for the player who hoped for win.
func (s *Standing) record(result, win Result) {
	switch result {
	case win:
		s.Wins++
		s.Points++
	case Drawn:
		s.Draws++
		s.Points += 0.5
	default:
		s.Losses++
	}
}

func (t *Tournament) tookPart(id string) bool {
	if t.IsNight() {
		return slices.ContainsFunc(t.Night.Runs, func(run Run) bool { return run.Player == id && run.Begun })
	}
	return slices.ContainsFunc(t.Tables, func(table Table) bool {
		return table.Seats(id) && table.Result.endsAMatch() && !table.absent(id)
	})
}
