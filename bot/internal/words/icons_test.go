package words

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/bot/internal/icons"
	"github.com/clubcade/clubcade/phrase"
)

func TestSceneryGivesWayFirstAndThenEveryIcon(t *testing.T) {
	frog, road := icons.NewEmoji("frog", "1234567890123456789", false), icons.NewEmoji("road", "1234567890123456780", true)
	reader := Reader{Icons: new(icons.Set)}
	reader.Icons.Show(map[string]icons.Emoji{"frog": frog, "road": road})
	for room, want := range map[int]string{54: frog.Markup + road.Markup, 53: frog.Markup + "⬛", 28: frog.Markup + "⬛", 27: "🐸⬛"} {
		filler := strings.Repeat("é", maxContentLength-room)
		message := reader.Message(phrase.Join("", phrase.Literal(filler), phrase.Icon("frog", "🐸"), phrase.Icon("road", "⬛")))
		if got := strings.TrimPrefix(message.Content, filler); got != want {
			t.Errorf("with room for %d: got %s, want %s", room, got, want)
		}
	}
}
