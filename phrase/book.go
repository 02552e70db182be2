package phrase

import (
	"encoding/json"
	"fmt"
	"io/fs"

	"github.com/clubcade/clubcade/games"
)

// Book holds the sentences of one game, or of the host.
//
// They are in the file en.json, in i18next's format: an object from keys to
// sentences, with placeholders such as {{score}}. A sentence that depends on
// {{count}} has two keys, which end in _one and _other.
type Book struct {
	english map[string]string
	// markdown is false if the sentences are plain text, to be escaped like a literal.
	markdown bool
}

// MustLoad reads a book of plain text. It is for a file that is embedded in the
// program, so it panics if that is missing or is not JSON.
func MustLoad(files fs.FS) *Book {
	book := new(Book)
	text, err := fs.ReadFile(files, "en.json")
	if err == nil {
		err = json.Unmarshal(text, &book.english)
	}
	if err != nil {
		panic(fmt.Errorf("phrase: en.json: %w", err))
	}
	return book
}

// MustLoadMarkdown is [MustLoad] for sentences that are Markdown already.
func MustLoadMarkdown(files fs.FS) *Book {
	book := MustLoad(files)
	book.markdown = true
	return book
}

// Say is the sentence that has a key, with arguments for its placeholders.
func (b *Book) Say(key string, args ...Arg) Phrase {
	return Phrase{kind: sentence, text: key, book: b, args: args}
}

// Refuse is [Book.Say] for an error that is meant for a player.
func (b *Book) Refuse(key string, args ...Arg) error { return &Refusal{b.Say(key, args...)} }

// template finds the sentence of a phrase, in the right plural form.
func (b *Book) template(p Phrase) (string, bool) {
	if count, counted := p.arg("count"); counted {
		form := "_other"
		if count.number == 1 {
			form = "_one"
		}
		if text, ok := b.english[p.text+form]; ok {
			return text, true
		}
	}
	text, ok := b.english[p.text]
	return text, ok
}

// Refusal is a [games.Refusal] that has not been put into words yet.
type Refusal struct{ Why Phrase }

func (r *Refusal) Error() string { return r.Why.String() }

// Unwrap lets errors.Is and errors.As find a [games.Refusal], in English.
func (r *Refusal) Unwrap() error { return games.Refusal(r.Error()) }
