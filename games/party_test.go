package games_test

import (
	"slices"
	"testing"

	"github.com/clubcade/clubcade/games"
)

type finalScores struct {
	games.State
	points []int
}

func (s finalScores) Scores() []int          { return s.points }
func (s finalScores) Outcome() games.Outcome { return games.ByScore(s.points) }

func TestTheMostPointsWinAndTiesAreShared(t *testing.T) {
	for _, c := range []struct {
		points, places []int
		winners        []games.Seat
	}{
		{points: []int{1, 4, 2}, places: []int{3, 1, 2}, winners: []games.Seat{1}},
		{points: []int{3, 1, 3}, places: []int{1, 3, 1}, winners: []games.Seat{0, 2}},
		{points: []int{0, 0}, places: []int{1, 1}},
	} {
		if got := games.Winners(finalScores{points: c.points}); !slices.Equal(got, c.winners) {
			t.Errorf("%v: the winners are %v, want %v", c.points, got, c.winners)
		}
		for seat, want := range c.places {
			if got := games.Place(c.points, games.Seat(seat)); got != want {
				t.Errorf("%v: seat %d is in place %d, want %d", c.points, seat, got, want)
			}
		}
	}
}
