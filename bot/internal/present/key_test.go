package present_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

func TestAKeyIsInTheStyleOfItsDrawing(t *testing.T) {
	star := &render.Sprite{Emoji: render.Glyphs{Plain: "⭐"}, ASCII: render.Glyphs{Plain: "*"}}
	game := &arcade.Definition{Key: []arcade.Meaning{{Sprite: star, Text: phrase.Literal("A star")}}}
	for style, want := range map[match.Style]string{match.Emoji: "⭐ A star", match.ASCII: "`*` A star"} {
		if got := present.KeyLines(game, style)[0].String(); got != want {
			t.Errorf("%s: got %q, want %q", style, got, want)
		}
	}
}
