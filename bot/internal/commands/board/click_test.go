package board_test

import (
	"errors"
	"testing"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/matches"
)

func TestAGameThatMayExistIsRefusedInPublic(t *testing.T) {
	refusal := games.Refusal("Not now.")
	for err, private := range map[error]bool{refusal: true, errors.Join(matches.ErrMayExist, refusal): false} {
		if got := board.Refuse(new(interact.Request), err).Message; got.Private != private || got.Content != "Not now." {
			t.Errorf("%q was answered with %+v", err, got)
		}
	}
}
