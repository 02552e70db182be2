package phrase

import (
	"fmt"
	"strings"
)

// Reader is whom a phrase is put into words for. The zero value reads plain English.
type Reader struct {
	// Language is what they read. A sentence that it lacks is in English.
	Language Language
	// Escape, if set, keeps plain text from being taken for the reader's markup.
	Escape func(string) string
	// Icon, if set, gives the markup that shows an icon, or "" if there is none.
	Icon func(name string) string

	// own, if set, holds translations in place of their books.
	own map[*Book]*edition
}

// TemporaryReader reads its own copy of each translation, which is freed with it. It is for
// a job that goes through every language once. Keep it to one goroutine and its one language.
func TemporaryReader(in Language) Reader { return Reader{Language: in, own: map[*Book]*edition{}} }

// Word puts a phrase into words. A key or a placeholder that is missing shows as itself.
func (r Reader) Word(p Phrase) string {
	if p.kind == literal {
		return r.escape(p.text)
	}
	w := writer{reader: r}
	w.write(p)
	return w.text.String()
}

// Check reports a key that is not in its book, and a placeholder with no argument.
func (p Phrase) Check() error {
	var w writer
	w.write(p)
	return w.mistake
}

func (r Reader) escape(text string) string {
	if r.Escape == nil {
		return text
	}
	return r.Escape(text)
}

type writer struct {
	reader  Reader
	text    strings.Builder
	mistake error
}

func (w *writer) write(p Phrase) {
	switch p.kind {
	case literal:
		w.text.WriteString(w.reader.escape(p.text))
	case markup:
		w.text.WriteString(p.text)
	case number:
		w.text.WriteString(p.digits())
	case decimal:
		w.text.WriteString(w.reader.escape(strings.ReplaceAll(p.text, ".", w.reader.Language.decimalMark())))
	case joined:
		for i, part := range p.args {
			if i > 0 {
				w.text.WriteString(p.text)
			}
			w.write(part.value)
		}
	case sentence:
		w.writeSentence(p)
	case icon:
		if !w.writeIcon(p.text) {
			w.write(p.args[0].value)
		}
	case icons:
		w.writeIcons(p.text)
	}
}

// writeIcon is false if the reader cannot be shown the icon.
func (w *writer) writeIcon(name string) bool {
	if w.reader.Icon == nil || name == "" {
		return false
	}
	markup := w.reader.Icon(name)
	w.text.WriteString(markup)
	return markup != ""
}

func (w *writer) writeIcons(rest string) {
	w.text.Grow(len(rest))
	for rest != "" {
		var name, emoji string
		name, rest, _ = strings.Cut(rest, afterEach)
		emoji, rest, _ = strings.Cut(rest, afterEach)
		if !w.writeIcon(name) {
			w.text.WriteString(emoji)
		}
	}
}

func (w *writer) writeSentence(p Phrase) {
	rest, found := p.book.template(p, w.reader)
	if !found {
		rest, w.mistake = p.text, fmt.Errorf("no sentence has the key %q", p.text)
	}
	for rest != "" {
		words, after, hasPlaceholder := strings.Cut(rest, "{{")
		if !p.book.markdown {
			words = w.reader.escape(words)
		}
		w.text.WriteString(words)
		if !hasPlaceholder {
			return
		}
		var name string
		name, rest, _ = strings.Cut(after, "}}")
		value, given := p.arg(name)
		if !given {
			value, w.mistake = Literal("{{"+name+"}}"), fmt.Errorf("the sentence %q was given no %q", p.text, name)
		}
		w.write(value)
	}
}
