package club_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestACareerHasTheBestTitlesAndTheLatestSeasonsFirst(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "A", "B")
	f.closeSeason(1)
	f.closeSeason(2)
	f.run("A", 3)
	f.run("B", 4)
	f.closeSeason(3)
	f.beat(home, "A", "B")

	career, err := f.Career(t.Context(), home, "A")
	f.ok(err)
	var titles [][2]int
	for _, title := range career.Titles {
		titles = append(titles, [2]int{title.Place, title.Season})
	}
	f.same("places and seasons", titles, [][2]int{{1, 1}, {2, 3}})
	f.same("the seasons played", career.Seasons, 2)
	f.same("the last", career.Latest[0].Runs[0].Best, 3)
	f.same("the first", career.Latest[1].Duels[0].Rating, 1662)
}

func TestGamesAgainstTheComputerCountFromEitherSeat(t *testing.T) {
	f := newFixture(t)
	play := func(level string, seat games.Seat, winner ids.Member) *match.Record {
		m := f.newMatch(home, match.Rules{Game: "gomoku", Level: level}, "bot", "bot")
		m.Opener, m.Players[seat].Member = seat, "A"
		return f.finish(m, match.PlayedOut, winner, 0)
	}
	play("weak", games.First, "A")
	play("fair", games.Second, "A")
	play("strong", games.First, "")
	play("strong", games.Second, "bot")
	f.void(play("strong", games.First, "A"))
	f.beat(home, "A", "B")

	offered := arcade.List{{Name: "frogger"}, {Name: "gomoku", Opponent: &arcade.Opponent{Levels: []string{"weak", "fair", "strong"}}}}
	records, err := f.AgainstComputer(t.Context(), home, 1, "A", offered)
	f.ok(err)
	f.same("the records", records, []club.ComputerStats{{Game: "gomoku", Tally: store.Tally{Wins: 2, Losses: 1, Draws: 1}, Beaten: "fair"}})
}

func TestAVoidAddsNoTimeAwayToGamesRatedWithoutIt(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "A", "B")
	old, unrelated := f.beat(home, "B", "A"), f.beat(home, "C", "D")
	db := storetest.Connect(t, f.path)
	defer db.Close()
	_, err := db.ExecContext(t.Context(), "UPDATE results SET counts_absence = FALSE, finished_at = finished_at - (3 - number) * 31536000000")
	f.ok(err)

	f.void(unrelated)
	f.same("a verdict from a year after the game before", f.stored(old.ID).Verdict, old.Verdict)
}
