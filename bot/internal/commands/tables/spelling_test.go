package tables

import (
	"testing"

	"github.com/clubcade/clubcade/internal/club"
)

func TestAPageButtonKeepsItsEdition(t *testing.T) {
	for text, board := range map[string]club.Board{
		`chess 1 ""`:      {Game: "chess", Season: 1},
		`maze 2 "live"`:   {Game: "maze", Season: 2, Mode: "live"},
		`maze 2 "live" 1`: {Game: "maze", Season: 2, Mode: "live", Edition: 1},
	} {
		if got, err := parseBoard(text); err != nil || got != board || spellBoard(board) != text {
			t.Errorf("%s is read as %+v, %v, and spelt %s", text, got, err, spellBoard(board))
		}
	}
}
