package gomoku_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games/tictactoe/gomoku"
)

func TestPlaysInTheFarCornerOfGomocupsBoard(t *testing.T) {
	for name, stones := range map[string]string{
		"across":   "15,19,1 16,19,1 17,19,1 18,19,1 14,19,2",
		"down":     "19,15,1 19,16,1 19,17,1 19,18,1 19,14,2",
		"diagonal": "15,15,1 16,16,1 17,17,1 18,18,1 14,14,2",
	} {
		commands := "START 20\nBOARD\n" + strings.ReplaceAll(stones+" 0,0,2 0,5,2 0,9,2 DONE", " ", "\n")
		var out strings.Builder
		if err := gomoku.Serve(strings.NewReader(commands), &out, "1.0"); err != nil || out.String() != "OK\n19,19\n" {
			t.Errorf("%s: got %q, %v", name, out.String(), err)
		}
	}
}
