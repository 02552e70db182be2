package typeface

import (
	"testing"
	"testing/fstest"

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
