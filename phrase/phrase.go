// Package phrase keeps a sentence as a key and its arguments, until it reaches
// someone who reads it. Only then is it put into words.
package phrase

import (
	"iter"
	"strconv"
	"strings"
)

// Phrase is something to say. The zero value says nothing.
type Phrase struct {
	kind kind
	// text is a key of the book, a separator, icons' names or the words themselves, by kind.
	text   string
	book   *Book
	args   []Arg
	number int
}

type kind uint8

const (
	literal kind = iota
	markup
	number
	decimal
	sentence
	joined
	icon
	icons
)

// Literal is text that is the same in every language, such as a symbol or
// something that a member typed. It is never taken for Markdown.
func Literal(text string) Phrase { return Phrase{text: text} }

// Markup is text in the reader's own notation, such as a mention, which is not escaped.
func Markup(text string) Phrase { return Phrase{kind: markup, text: text} }

// Icon is the icon that has a name, or an emoji for a reader who cannot be shown it.
func Icon(name, emoji string) Phrase {
	return Phrase{kind: icon, text: name, args: []Arg{{value: Literal(emoji)}}}
}

// Icons is many an [Icon] as one phrase, which costs far less than joining them. It takes pairs of a
// name and an emoji. The emoji are [Markup], and one with no name is shown to every reader.
func Icons(namesAndEmoji iter.Seq2[string, string]) Phrase {
	var text strings.Builder
	size := 0
	for name, emoji := range namesAndEmoji {
		size += len(name) + len(emoji) + 2*len(afterEach)
	}
	text.Grow(size)
	for name, emoji := range namesAndEmoji {
		for _, part := range [...]string{name, afterEach, emoji, afterEach} {
			text.WriteString(part)
		}
	}
	if size == 0 {
		return Phrase{}
	}
	return Phrase{kind: icons, text: text.String()}
}

// afterEach follows each name and emoji in the text of [Icons].
const afterEach = "\x00"

// Int is a number by itself, such as the label of a button. Its digits are
// not grouped in any language, since it may be a year, a rating or something to type.
func Int(value int) Phrase { return Phrase{kind: number, number: value} }

// Decimal is a number that has been written with a point, such as "2.5". A
// reader whose language has a decimal comma sees that instead.
func Decimal(digits string) Phrase { return Phrase{kind: decimal, text: digits} }

// Join says the parts that are not empty, with a separator between them.
func Join(separator string, parts ...Phrase) Phrase {
	args := make([]Arg, 0, len(parts))
	for _, part := range parts {
		if !part.IsZero() {
			args = append(args, Arg{value: part})
		}
	}
	if len(args) == 0 {
		return Phrase{}
	}
	return Phrase{kind: joined, text: separator, args: args}
}

// IsZero reports whether the phrase says nothing.
func (p Phrase) IsZero() bool { return p.text == "" && p.kind <= markup }

// String is the phrase in English, with nothing escaped.
func (p Phrase) String() string { return Reader{}.Word(p) }

// Arg fills the placeholder that has its name.
type Arg struct {
	name  string
	value Phrase
}

// Text is an argument that is a [Literal].
func Text(name, text string) Arg { return Arg{name, Literal(text)} }

// Number is an argument that is a whole number. One named "count" also picks
// the sentence's plural form.
func Number(name string, value int) Arg { return Arg{name, Int(value)} }

// With is an argument that is another phrase.
func With(name string, value Phrase) Arg { return Arg{name, value} }

func (p Phrase) arg(name string) (Phrase, bool) {
	for _, arg := range p.args {
		if arg.name == name {
			return arg.value, true
		}
	}
	return Phrase{}, false
}

func (p Phrase) digits() string { return strconv.Itoa(p.number) }
