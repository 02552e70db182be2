package club_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/publish/page"
	"github.com/clubcade/clubcade/phrase"
)

func TestScoresAndWinsArePublishedWithOnlyTheNamesThatAreStored(t *testing.T) {
	f := newFixture(t)
	const nameless ids.Member = "900000000000000001"
	f.dailyRun(home, nameless, match.Live, 40)
	f.dailyRun(away, "B", match.Live, 90)
	f.party(3, 1)
	f.party(1, 3)
	f.party(3, 1)
	_, err := f.db.Names().Keep(t.Context(), home, "A", names.Name{Display: "Ann", Username: "ann_1"})
	f.ok(err)
	publisher := publish.New(f.db)
	f.ok(publisher.SetUnnamed(t.Context(), away, "A", true)) // It holds in that server alone.

	report, err := publisher.Report(t.Context(), home, 0, "")
	f.ok(err)
	place := func(rank, number int, name string) publish.Place {
		return publish.Place{Rank: rank, Player: &publish.Player{Number: number, Name: name}}
	}
	f.same("the tables", report.Tables, []publish.Table{
		{Board: publish.Board{Game: "frogger", Kind: publish.Scores, Mode: "live", Edition: 1}, Rows: []publish.Row{{Place: place(1, 1, ""), Value: 40}}},
		{Board: publish.Board{Game: "party", Kind: publish.Wins}, Rows: []publish.Row{
			{Place: place(1, 2, "Ann"), Value: 2, Parties: 3},
			{Place: place(2, 3, ""), Value: 1, Parties: 3},
		}},
	})
	html, err := page.HTML(report, phrase.Reader{})
	f.ok(err)
	for text, want := range map[string]bool{
		"frogger high scores, live mode": true, "Player 1</i></th><td>40</td>": true, "Ann</bdi></th><td>2</td><td>3</td>": true,
		string(nameless): false, "ann_1": false,
	} {
		f.same("whether the page has "+text, strings.Contains(string(html), text), want)
	}
}
