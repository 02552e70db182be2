package phrase

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Book holds the sentences of one game, or of the host.
//
// They are in the file en.json, in i18next's format: an object from keys to
// sentences, with placeholders such as {{score}}. A sentence that depends on
// {{count}} has a key for each plural form: in English they end in _one and _other.
//
// A file beside it, such as de.json, is a translation. It is read when someone
// first needs it, and what it lacks is said in English.
type Book struct {
	files        fs.FS
	english      *edition
	translations map[Language]func() *edition
	// markdown is false if the sentences are plain text, to be escaped like a literal.
	markdown bool
}

// edition is a book in one language.
type edition struct {
	tag       language.Tag
	sentences map[string]string
}

// MustLoad reads a book of plain text. It is for files that are embedded in the
// program, so it panics if en.json is missing or is not JSON.
func MustLoad(files fs.FS) *Book {
	english, err := readEdition(files, "en")
	if err != nil {
		panic(fmt.Errorf("phrase: en.json: %w", err))
	}
	book := &Book{files: files, english: english, translations: map[Language]func() *edition{}}
	names, _ := fs.Glob(files, "*.json") // It fails only for a bad pattern.
	for _, name := range names {
		if in := Language(strings.TrimSuffix(name, ".json")); in != "en" {
			shelved.Store(in, true)
			book.translations[in] = sync.OnceValue(func() *edition { return book.readTranslation(in) })
		}
	}
	return book
}

func (b *Book) readTranslation(in Language) *edition {
	translation, err := readEdition(b.files, in)
	if err != nil {
		slog.Warn("a translation cannot be read, so English stands in", "language", in, "error", err)
		return b.english
	}
	return translation
}

// translationFor is nil if the book lacks the reader's language.
func (b *Book) translationFor(r Reader) *edition {
	kept, ok := b.translations[r.Language]
	switch {
	case !ok:
		return nil
	case r.own == nil:
		return kept()
	case r.own[b] == nil:
		r.own[b] = b.readTranslation(r.Language)
	}
	return r.own[b]
}

func readEdition(files fs.FS, in Language) (*edition, error) {
	text, err := fs.ReadFile(files, string(in)+".json")
	if err != nil {
		return nil, err
	}
	e := &edition{tag: language.Make(string(in))}
	return e, json.Unmarshal(text, &e.sentences)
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

// template finds the sentence of a phrase in a reader's language, or else in English.
func (b *Book) template(p Phrase, r Reader) (string, bool) {
	if r.Language == Pseudo {
		english, found := b.english.template(p)
		return inPseudo(english), found
	}
	if translation := b.translationFor(r); translation != nil {
		if text, _ := translation.template(p); text != "" {
			return text, true
		}
	}
	return b.english.template(p)
}

// template finds the sentence of a phrase, in the right plural form or the nearest to it.
func (e *edition) template(p Phrase) (string, bool) {
	if count, counted := p.arg("count"); counted {
		for _, suffix := range [...]string{pluralSuffix(e.tag, count.number), "_other", "_many"} {
			if text, ok := e.sentences[p.text+suffix]; ok {
				return text, true
			}
		}
	}
	text, ok := e.sentences[p.text]
	return text, ok
}
