package tables

import (
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/internal/club"
)

// boardSpelling is a leaderboard in a button's id. The edition follows, unless it is 0, as on old messages.
const boardSpelling = "%s %d %q"

func spellBoard(b club.Board) string {
	if b.Edition == 0 {
		return fmt.Sprintf(boardSpelling, b.Game, b.Season, b.Mode)
	}
	return fmt.Sprintf(boardSpelling+" %d", b.Game, b.Season, b.Mode, b.Edition)
}

func parseBoard(text string) (b club.Board, err error) {
	if strings.HasSuffix(text, `"`) {
		text += " 0"
	}
	_, err = fmt.Sscanf(text, boardSpelling+" %d", &b.Game, &b.Season, &b.Mode, &b.Edition)
	return b, err
}
