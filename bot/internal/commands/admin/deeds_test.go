package admin

import (
	"testing"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

func TestDeedsAreWordedWithTypedTextEscaped(t *testing.T) {
	reader := phrase.Reader{Escape: func(text string) string { return "‹" + text + "›" }}
	for want, deed := range map[string]store.Deed{
		"set the channels to the default":          {Code: store.SetChannels},
		"set the turn clock to 30 seconds":         {Code: store.SetClock, Seconds: 30},
		"set the style to ‹ascii›":                 {Code: store.SetStyle, Style: "ascii"},
		"set the time zone to ‹Europe/Paris›":      {Code: store.SetZone, Zone: "Europe/Paris"},
		"set the rock-paper-scissors moves to ‹a›": {Code: store.SetMoves, Moves: []string{"a"}},
		"closed season 2 as “‹Spring›”":            {Code: store.ClosedSeason, Season: 2, SeasonName: "Spring"},
		"voided ‹gomoku› game ‹7›":                 {Code: store.VoidedGame, Game: "gomoku", Match: "7"},
		"‹set the channels to 7›":                  {Code: store.InEnglish, English: "set the channels to 7"},

		"corrected round 1, table 2 of a tournament: the second player beat the first player": {
			Code: store.CorrectedResult, Round: 1, Table: 2, Result: tournament.SecondWon,
		},
	} {
		if got := reader.Word(describeDeed(deed)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
