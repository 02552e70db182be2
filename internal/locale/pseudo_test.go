package locale_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/clubcade/clubcade/phrase"
)

// This reaches the refusals that a test of the whole bot cannot easily provoke.
func TestEverySentenceIsMarkedLongerAndStillFitsInThePseudoLanguage(t *testing.T) {
	placeholder := regexp.MustCompile(`{{\w+}}`)
	length := func(text string) int { return utf8.RuneCountInString(placeholder.ReplaceAllString(text, "")) }
	ofGames, _ := filepath.Glob("../../games/*/en.json")
	ofDefinitions, _ := filepath.Glob("../../games/*/definition/en.json")
	if len(ofGames) == 0 || len(ofDefinitions) == 0 {
		t.Fatal("the games' books were not found")
	}
	for _, path := range append(append(ofGames, ofDefinitions...), "en.json") {
		var sentences map[string]string
		if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &sentences) != nil {
			t.Fatalf("%s cannot be read", path)
		}
		book := phrase.MustLoad(os.DirFS(filepath.Dir(path)))
		for key, english := range sentences {
			got, most := phrase.Reader{Language: phrase.Pseudo}.Word(book.Say(key)), 2000
			if strings.HasPrefix(key, "button.") {
				most = 80
			}
			if !strings.HasPrefix(got, "⟦") || 10*length(got) < 14*length(english) || utf8.RuneCountInString(got) > most {
				t.Errorf("%s: %s is %q, want it marked, 40%% longer and at most %d long", path, key, got, most)
			}
		}
	}
}
