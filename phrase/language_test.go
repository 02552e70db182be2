package phrase_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

var translatedFiles = fstest.MapFS{
	"en.json": {Data: []byte(`{"days_one": "1 day", "days_other": "{{count}} days", "bye": "Bye", "full": "Full."}`)},
	"ru.json": {Data: []byte(`{"days_one": "{{count}} день", "days_few": "{{count}} дня", "days_many": "{{count}} дней", "full": "Полно."}`)},
	"ja.json": {Data: []byte(`{"days_other": "{{count}}日", "bye": ""}`)},
	"cs.json": {Data: []byte(`{"bye": "Ahoj"}`)},
	"de.json": {Data: []byte(`not JSON`)},
}

func TestAGameIsReadInItsLanguagesAndOtherwiseInEnglish(t *testing.T) {
	book := phrase.MustLoad(translatedFiles)
	days := func(count int) phrase.Phrase { return book.Say("days", phrase.Number("count", count)) }
	for _, test := range []struct {
		in   phrase.Language
		said phrase.Phrase
		want string
	}{
		{"ru", days(21), "21 день"}, {"ru", days(-3), "-3 дня"}, {"ru", days(11), "11 дней"},
		{"ja", days(1), "1日"}, {"", days(1), "1 day"}, {"", days(10_000_001), "10000001 days"},
		{"cs", book.Say("bye"), "Ahoj"},
		{"ru", book.Say("bye"), "Bye"}, // The key is missing,
		{"ja", book.Say("bye"), "Bye"}, // or empty,
		{"fr", days(0), "0 days"},      // or the file is missing,
		{"de", days(2), "2 days"},      // or broken.
		{"de", phrase.Decimal("2.50"), "2,50"}, {"ja", phrase.Decimal("2.50"), "2.50"}, {"de", phrase.Int(2026), "2026"},
	} {
		if got := (phrase.Reader{Language: test.in}).Word(test.said); got != test.want {
			t.Errorf("%q: got %q, want %q", test.in, got, test.want)
		}
	}
}

// watched notes the files that are read.
type watched struct {
	fstest.MapFS
	read []string
}

func (w *watched) ReadFile(name string) ([]byte, error) {
	w.read = append(w.read, name)
	return fs.ReadFile(w.MapFS, name)
}

func TestALanguageIsReadOnceAndOnlyIfUsed(t *testing.T) {
	files := &watched{MapFS: translatedFiles}
	bye := phrase.MustLoad(files).Say("bye")
	for range 2 {
		phrase.Reader{Language: "cs"}.Word(bye)
	}
	if want := []string{"en.json", "cs.json"}; !slices.Equal(files.read, want) {
		t.Errorf("read %q, want %q", files.read, want)
	}
}

func TestDiscordsLocalesAreMatched(t *testing.T) {
	phrase.MustLoad(translatedFiles) // Only this game has Czech.
	for locale, want := range map[string]phrase.Language{
		"es-ES": "es", "es-419": "es", "pt-BR": "pt-BR", "zh-CN": "zh-CN", "de": "de", "cs": "cs", "zh-TW": "", "en-GB": "", "": "",
	} {
		if got := phrase.MatchLanguage(locale); got != want {
			t.Errorf("%q: got %q, want %q", locale, got, want)
		}
	}
}

func TestAConstantRefusalIsTranslated(t *testing.T) {
	const errFull games.Refusal = "Full."
	phrase.Translate(errFull, phrase.MustLoad(translatedFiles).Say("full"))
	err := fmt.Errorf("playing: %w", errFull)
	why, refused := phrase.Why(err)
	if got := (phrase.Reader{Language: "ru"}).Word(why); !refused || got != "Полно." || !errors.Is(err, errFull) {
		t.Errorf("got %q, %v", got, refused)
	}
}

func TestARefusalInEnglishIsTranslatedWithItsArguments(t *testing.T) {
	book := phrase.MustLoad(fstest.MapFS{
		"en.json": {Data: []byte(`{"few_one": "Only 1 is called {{name}}. Add more.", "few_other": "Only {{count}} are called {{name}}. Add more."}`)},
		"ru.json": {Data: []byte(`{"few_one": "{{name}}: одна", "few_few": "{{name}}: {{count}} штуки", "few_many": "{{name}}: {{count}} штук"}`)},
	})
	for _, name := range []string{"", "007", "{{count}}", "two\nlines", "x. Add more.", "5 are called y"} {
		for _, count := range []int{2, 5, -3} {
			args := []phrase.Arg{phrase.Number("count", count), phrase.Text("name", name)}
			err, russian := book.RefuseInEnglish("few", args...), phrase.Reader{Language: "ru"}
			why, _ := phrase.Why(fmt.Errorf("playing: %w", err))
			if got, want := russian.Word(why), russian.Word(book.Say("few", args...)); got != want {
				t.Errorf("%q: got %q, want %q", err, got, want)
			}
		}
	}
	const other games.Refusal = "Only 2 are called that."
	if why, _ := phrase.Why(other); (phrase.Reader{Language: "ru"}).Word(why) != string(other) {
		t.Errorf("%q was taken for a sentence of the book", other)
	}
}
