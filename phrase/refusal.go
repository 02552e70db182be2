package phrase

import (
	"errors"
	"strconv"
	"strings"
	"sync"

	"github.com/clubcade/clubcade/games"
)

// Refusal is a [games.Refusal] that has not been put into words yet.
type Refusal struct{ Why Phrase }

func (r *Refusal) Error() string { return r.Why.String() }

// Unwrap lets errors.Is and errors.As find a [games.Refusal], in English.
func (r *Refusal) Unwrap() error { return games.Refusal(r.Error()) }

// Refuse is [Book.Say] for an error that is meant for a player.
func (b *Book) Refuse(key string, args ...Arg) error { return &Refusal{b.Say(key, args...)} }

// Why returns what a refusal says, be it a [Refusal] or a [games.Refusal].
// It is false for any other error.
func Why(err error) (Phrase, bool) {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Why, true
	}
	if refusal, ok := errors.AsType[games.Refusal](err); ok {
		return phraseOf(refusal), true
	}
	return Phrase{}, false
}

// A games.Refusal is only a string, so these lead back from its English to a Phrase.
var (
	// constants is by the whole refusal.
	constants sync.Map
	// templates is by a sentence with its placeholders. The phrases have no arguments.
	templates sync.Map
)

// Translate makes [Why] give a phrase for a refusal that is a constant, and so
// can only be English. Call it from init. A new refusal needs only [Book.Refuse].
func Translate(refusal games.Refusal, why Phrase) { constants.Store(refusal, why) }

// RefuseInEnglish is [Book.Refuse] for a function that has promised a
// [games.Refusal] itself, and not an error that wraps one. [Why] knows the sentence
// by its words, and reads its arguments back, so they must be [Text] or [Number].
func (b *Book) RefuseInEnglish(key string, args ...Arg) error {
	why := b.Say(key, args...)
	if template, found := b.english.template(why); found {
		templates.Store(template, b.Say(key))
	}
	return games.Refusal(why.String())
}

func phraseOf(refusal games.Refusal) Phrase {
	if why, ok := constants.Load(refusal); ok {
		return why.(Phrase)
	}
	for template, sentence := range templates.Range {
		why := sentence.(Phrase)
		if why.args = readArgs(template.(string), string(refusal)); why.String() == string(refusal) {
			return why
		}
	}
	return Literal(string(refusal))
}

// readArgs finds what stands in text for each placeholder, if text was made from the template.
func readArgs(template, text string) (args []Arg) {
	opening, template, more := strings.Cut(template, "{{")
	text, fits := strings.CutPrefix(text, opening)
	for fits && more {
		var name, words, value string
		name, template, _ = strings.Cut(template, "}}")
		if words, template, more = strings.Cut(template, "{{"); more {
			value, text, fits = strings.Cut(text, words)
		} else {
			value = strings.TrimSuffix(text, words)
		}
		if n, err := strconv.Atoi(value); err == nil && strconv.Itoa(n) == value {
			args = append(args, Number(name, n))
		} else {
			args = append(args, Text(name, value))
		}
	}
	return args
}
