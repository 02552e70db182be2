package phrase_test

import (
	"testing"
	"testing/fstest"

	"github.com/clubcade/clubcade/phrase"
)

func TestATemporaryReaderLeavesNothingInTheBook(t *testing.T) {
	files := fstest.MapFS{"en.json": {Data: []byte(`{"hi": "Hello"}`)}, "de.json": {Data: []byte(`{"hi": "Hallo"}`)}}
	hi, temporary := phrase.MustLoad(files).Say("hi"), phrase.TemporaryReader("de")
	temporary.Word(hi)
	files["de.json"].Data = []byte(`{"hi": "Servus"}`)
	if got := temporary.Word(hi); got != "Hallo" {
		t.Errorf("the temporary reader read the file twice, and says %q", got)
	}
	if got := (phrase.Reader{Language: "de"}).Word(hi); got != "Servus" {
		t.Errorf("the book kept the temporary reader's copy, and says %q", got)
	}
}
