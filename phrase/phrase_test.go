package phrase_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

var files = fstest.MapFS{"en.json": {Data: []byte(`{
	"took_one": "{{who}} took a *stone*.",
	"took_other": "{{who}} took {{count}} *stones*.",
	"empty": "The heap is empty."
}`)}}

func Example() {
	words := phrase.MustLoad(files)
	fmt.Println(words.Say("took", phrase.Text("who", "Ada"), phrase.Number("count", 3)))
	// Output: Ada took 3 *stones*.
}

func TestOnlyPlainTextIsEscaped(t *testing.T) {
	plain, markdown := phrase.MustLoad(files), phrase.MustLoadMarkdown(files)
	reader := phrase.Reader{Escape: strings.NewReplacer("*", `\*`, "<", `\<`).Replace}
	one := phrase.Number("count", 1)
	for want, said := range map[string]phrase.Phrase{
		`\<b\* took a \*stone\*.`:   plain.Say("took", phrase.Text("who", "<b*"), one),
		`<@1> took a *stone*.`:      markdown.Say("took", phrase.With("who", phrase.Markup("<@1>")), one),
		`{{count}} took a *stone*.`: markdown.Say("took", phrase.Text("who", "{{count}}"), one),
		`0, \*`:                     phrase.Join(", ", phrase.Int(0), phrase.Phrase{}, phrase.Join("-"), phrase.Literal("*")),
	} {
		if got := reader.Word(said); got != want || said.Check() != nil {
			t.Errorf("got %q and %v, want %q", got, said.Check(), want)
		}
	}
}

func TestCheckFindsAMissingKeyOrArgument(t *testing.T) {
	words := phrase.MustLoad(files)
	for want, said := range map[string]phrase.Phrase{
		`"gone"`: phrase.Join(" ", words.Say("gone")),
		`"who"`:  words.Say("took", phrase.Number("count", 2)),
	} {
		if err := said.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that names %s", err, want)
		}
	}
}

func TestARefusalIsStillAGamesRefusal(t *testing.T) {
	const english games.Refusal = "The heap is empty."
	for _, refusal := range []error{phrase.MustLoad(files).Refuse("empty"), english} {
		err := fmt.Errorf("move 3: %w", refusal)
		found, _ := errors.AsType[games.Refusal](err)
		why, ok := phrase.Why(err)
		if found != english || !errors.Is(err, english) || !errors.Is(err, refusal) || !ok || why.String() != string(english) {
			t.Errorf("%T: found %q, and it says %q", refusal, found, why)
		}
	}
	if _, ok := phrase.Why(errors.New("disk full")); ok {
		t.Error("a failure was taken for a refusal")
	}
}

func ExampleIcons() {
	row := phrase.Icons(func(yield func(name, emoji string) bool) {
		_ = yield("frog", "🐸") && yield("", "⬛") && yield("truck", "🚚")
	})
	hasFrog := phrase.Reader{Icon: func(name string) string { return map[string]string{"frog": "<frog>"}[name] }}
	fmt.Println(row)
	fmt.Println(hasFrog.Word(row))
	// Output:
	// 🐸⬛🚚
	// <frog>⬛🚚
}
