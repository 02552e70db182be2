package words

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

func TestAMessageThatFitsOnlyInEnglishIsInEnglish(t *testing.T) {
	status := locale.Say("match.drawn")
	for length, want := range map[int]string{1900: "⟦Ít ís á dráw.····⟧", maxContentLength - len("\nIt is a draw."): "It is a draw."} {
		board := strings.Repeat(".", length)
		if got := (Reader{}).In(phrase.Pseudo).Message(Lines(phrase.Markup(board), status)).Content; got != board+"\n"+want {
			t.Errorf("after %d characters: got %q, want %q", length, strings.TrimLeft(got, "."), want)
		}
	}
}
