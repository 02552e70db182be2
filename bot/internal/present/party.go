package present

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// mostLeaders is how many rows the table has while a party goes on.
const mostLeaders = 5

// scoreTable ranks a party by points: its leaders, and at the end as many as fit.
// It is empty until someone has scored.
func scoreTable(m *match.Match, view arcade.View) phrase.Phrase {
	scores, most := m.Scores(), mostLeaders
	switch {
	case scores != nil && m.Phase == match.Finished:
		most = MostNamed
	case !slices.ContainsFunc(scores, func(score int) bool { return score != 0 }):
		return phrase.Phrase{}
	}
	seats := slices.DeleteFunc(m.Seats(), func(seat games.Seat) bool { return m.Players[seat].Out })
	slices.SortStableFunc(seats, func(a, b games.Seat) int { return cmp.Compare(scores[b], scores[a]) })
	rows := words.Each(seats, func(seat games.Seat) phrase.Phrase {
		side := view.Side(seat)
		if side.IsZero() {
			side = points(float64(scores[seat]))
		}
		return words.Facts(ranked(games.Place(scores, seat), words.Mention(m.Member(seat))), side)
	})
	if len(rows) > most {
		rows = append(rows[:most], words.Small(locale.Say("party.more", phrase.Number("count", len(rows)-most))))
	}
	return words.Lines(rows...)
}

// ownPlace is for a player who may be too far down the table to be on it.
func ownPlace(m *match.Match, member ids.Member) phrase.Phrase {
	seat, seated := m.SeatOf(member)
	scores := m.Scores()
	if !seated || scores == nil || m.Players[seat].Out {
		return phrase.Phrase{}
	}
	return locale.Say("party.own-place", phrase.Number("place", games.Place(scores, seat)), phrase.Number("players", len(scores)), phrase.Number("count", scores[seat]))
}

// groupResult is the last line of a party that has been played out.
func groupResult(m *match.Match) phrase.Phrase {
	switch winners, outcome := m.Winners(), m.State.Outcome(); {
	case len(winners) == 1:
		return wins(winners[0])
	case len(winners) > 1:
		return locale.Say("party.shared", phrase.With("winners", words.And(atMost(mostToMove, words.Each(winners, words.Mention))...)))
	case outcome.Won:
		return locale.Say("party.went-to-leaver")
	default:
		return locale.Say("match.drawn")
	}
}
