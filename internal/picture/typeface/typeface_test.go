package typeface

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/clubcade/clubcade/phrase"
)

func TestAPictureHasTheReadersLanguageOnlyIfTheFontCanDrawIt(t *testing.T) {
	final := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(`{"final": "` + text + `"}`)} }
	book := phrase.MustLoad(fstest.MapFS{
		"en.json": final("Final"), "de.json": final("🏆 Finale"), "uk.json": final("Фінал"), "ja.json": final("決勝"), "vi.json": final("Chung kết"),
	})
	for language, want := range map[phrase.Language]string{"": "Final", "de": "🏆 Finale", "uk": "Фінал", "ja": "Final", "vi": "Final"} {
		if got := Word(book.Say("final"), language); got != want {
			t.Errorf("%q: got %q, want %q", language, got, want)
		}
	}
}

func TestClipKeepsAllThatFits(t *testing.T) {
	face := New(16)
	for _, c := range []struct{ text, room, want string }{
		{"", "", ""},
		{"Фінал", "Фінал", "Фінал"},
		{"Фіналісти", "Фінал…", "Фінал…"},
		{"Final", "", "…"},
		{strings.Repeat("W", 1e6), "WW…", "WW…"},
	} {
		if got := face.Clip(c.text, face.Width(c.room)); got != c.want {
			t.Errorf("in the room of %q, got %q, want %q", c.room, got, c.want)
		}
	}
}

func TestARememberedLetterLooksLikeANewOne(t *testing.T) {
	write := func(face font.Face) []uint8 {
		page := image.NewAlpha(image.Rect(0, 0, 400, 30))
		for _, dot := range []fixed.Point26_6{{X: -70, Y: 700}, {X: 12_000, Y: 1500}, {X: 12_064, Y: 1564}} {
			(&font.Drawer{Dst: page, Src: image.Opaque, Face: face, Dot: dot}).DrawString("Mississippi 11–11")
		}
		return page.Pix
	}
	if !bytes.Equal(write(New(16)), write(New(16).Face)) {
		t.Error("the two differ")
	}
}
