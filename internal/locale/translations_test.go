package locale_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/clubcade/clubcade/phrase"
)

// sentences is one language's file.
type sentences map[string]string

var (
	placeholder = regexp.MustCompile(`{{.*?}}`)
	anyForm     = regexp.MustCompile(`_(zero|one|two|few|many|other)$`)
)

// places are Discord's limits, by the keys that are shown there. The first that fits applies.
var places = []struct {
	name  string
	keys  *regexp.Regexp
	limit int
}{
	{"a message", regexp.MustCompile(`^option\.(not-a-choice|out-of-range)$`), 2000},
	{"a button", regexp.MustCompile(`^button\.|^(useBoard|take)$`), 80},
	{"a move's name", regexp.MustCompile(`^move\.(rock|paper|scissors|spock|lizard)$`), 32},
	{"a description or a choice", regexp.MustCompile(`^(command|option|choice|party\.option)\.|^(\w+-|party\.)?summary$|^gomoku$`), 100},
	{"a thread's name", regexp.MustCompile(`^match\.(league-)?table$`), 100},
	{"a picture's description", regexp.MustCompile(`\.(picture|description|chart)$`), 1024},
	{"a message", regexp.MustCompile(``), 2000},
}

func TestEveryTranslationMatchesTheEnglish(t *testing.T) {
	root := os.DirFS("../..")
	for _, book := range bookFolders(t, root) {
		english := readSentences(t, root, book, "en")
		for _, in := range append(phrase.Languages(), "en") {
			t.Run(string(in)+"/"+book, func(t *testing.T) {
				if _, err := fs.Stat(root, path.Join(book, string(in)+".json")); err != nil && strings.HasPrefix(book, "examples/") {
					return // Like any outside game, an example has the languages that it likes.
				}
				for _, fault := range faults(english, readSentences(t, root, book, in), in) {
					t.Error(fault)
				}
			})
		}
	}
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	english := sentences{"button.go": "Go", "hello": "Hello, {{name}}", "days_one": "1 day", "days_other": "{{count}} days"}
	good := sentences{
		"button.go": "Вперёд", "hello": "Привет, {{name}}",
		"days_one": "{{count}} день", "days_few": "{{count}} дня", "days_many": "{{count}} дней",
	}
	if found := faults(english, good, "ru"); len(found) > 0 {
		t.Fatalf("a good translation has faults: %q", found)
	}
	for _, test := range []struct{ key, text, want string }{
		{"hello", "", "is missing"},
		{"goodbye", "Пока", "is not in the English"},
		{"hello_few", "Привет, {{name}}", "is not in the English"},
		{"hello", "Привет, {{имя}}", "placeholders"},
		{"hello", "Привет", "placeholders"},
		{"days_one", "1 день", "placeholders"}, // The form is also that of 21.
		{"days_few", "", "is missing"},
		{"button.go", strings.Repeat("я", 81), "a button holds 80"},
		{"hello", strings.Repeat("🙂", 1000) + "{{name}}", "a message holds 2000"},
	} {
		spoiled := maps.Clone(good)
		if spoiled[test.key] = test.text; test.text == "" {
			delete(spoiled, test.key)
		}
		if found := faults(english, spoiled, "ru"); len(found) != 1 || !strings.Contains(found[0], test.want) {
			t.Errorf("%s = %.20q: found %q, want one fault with %q", test.key, test.text, found, test.want)
		}
	}
}

// faults lists what is wrong with a translation.
func faults(english, translation sentences, in phrase.Language) (found []string) {
	counts := countsByForm(in)
	for key, model := range english {
		base, isPlural := strings.CutSuffix(key, "_other")
		if anyForm.MatchString(base) {
			continue
		}
		// Another language may need plural forms where English gets by with one.
		if !isPlural && (translation[key] != "" || !strings.Contains(model, "{{count}}")) {
			found = append(found, checkSentence(key, translation[key], model, false))
			continue
		}
		for form, n := range counts {
			found = append(found, checkSentence(base+form, translation[base+form], model, n == 1))
		}
	}
	for key := range translation {
		base := anyForm.ReplaceAllString(key, "")
		counted := english[base+"_other"] != "" || strings.Contains(english[base], "{{count}}")
		if english[key] == "" && (base == key || !counted) {
			found = append(found, fmt.Sprintf("%q is not in the English", key))
		}
	}
	slices.Sort(found)
	return slices.DeleteFunc(found, func(fault string) bool { return fault == "" })
}

// checkSentence is "" for a good one. One that serves a single count may spell that count out.
func checkSentence(key, text, model string, singleCount bool) string {
	if text == "" {
		return fmt.Sprintf("%q is missing", key)
	}
	has, wants := placeholders(text), placeholders(model)
	if singleCount {
		has, wants = placeholders(text+"{{count}}"), placeholders(model+"{{count}}")
	}
	if !slices.Equal(has, wants) {
		return fmt.Sprintf("%q has the placeholders %v, and needs %v", key, has, wants)
	}
	for _, place := range places {
		if place.keys.MatchString(anyForm.ReplaceAllString(key, "")) {
			// A placeholder stands for a short number at the least.
			if length := len(utf16.Encode([]rune(placeholder.ReplaceAllString(text, "000")))); length > place.limit {
				return fmt.Sprintf("%q has %d characters, and %s holds %d", key, length, place.name, place.limit)
			}
			break
		}
	}
	return ""
}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

// countsByForm says how many of the counts up to 200 take each of a language's plural forms.
func countsByForm(in phrase.Language) map[string]int {
	names := map[plural.Form]string{
		plural.Zero: "_zero", plural.One: "_one", plural.Two: "_two", plural.Few: "_few", plural.Many: "_many", plural.Other: "_other",
	}
	tag, counts := language.Make(string(in)), map[string]int{}
	for count := range 201 {
		counts[names[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]]++
	}
	return counts
}

func bookFolders(t *testing.T, root fs.FS) (folders []string) {
	for _, depth := range []string{"*/*", "*/*/*", "*/*/*/*"} {
		names, _ := fs.Glob(root, depth+"/en.json")
		for _, name := range names {
			folders = append(folders, path.Dir(name))
		}
	}
	if !slices.Contains(folders, "internal/locale") {
		t.Fatal("the host's book was not found")
	}
	return folders
}

func readSentences(t *testing.T, root fs.FS, book string, in phrase.Language) (file sentences) {
	text, err := fs.ReadFile(root, path.Join(book, string(in)+".json"))
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file
}
