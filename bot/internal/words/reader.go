// Package words puts phrases into Discord's Markdown.
package words

import (
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/icons"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// maxContentLength is Discord's limit on a message, in characters.
const maxContentLength = 2000

// Reader is whom a message is worded for: the member who made a request, or
// everyone who shares the message. The zero value reads English.
type Reader struct {
	// Icons are those that a [Reader.Message] may show. Without them it has Unicode emoji.
	Icons *icons.Set

	plain phrase.Reader
}

// In is the same reader in a language.
func (r Reader) In(language phrase.Language) Reader {
	r.plain.Language = language
	return r
}

// Language is what the reader reads.
func (r Reader) Language() phrase.Language { return r.plain.Language }

// Escape keeps text from being read as Markdown or as a mention.
var Escape = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`", "<", `\<`, ">", `\>`, "[", `\[`, "#", `\#`,
).Replace

// Markdown words some content with no icons, which only [Reader.Message] can tell that there is room for.
func (r Reader) Markdown(text phrase.Phrase) string { return r.markdown().Word(text) }

func (r Reader) markdown() phrase.Reader {
	reader := r.plain
	reader.Escape = Escape
	return reader
}

// Plain words a label or a file's description, which Discord shows as it is.
func (r Reader) Plain(text phrase.Phrase) string { return r.plain.Word(text) }

// Fits reports whether a message has room for some content, if need be without its icons.
func (r Reader) Fits(text phrase.Phrase) bool { return fits(r.Markdown(text)) }

func fits(content string) bool {
	return len(content) <= maxContentLength || typed.Length(content) <= maxContentLength
}

// Button is a button with a label.
func (r Reader) Button(id string, label phrase.Phrase, style rest.Style, enabled bool) rest.Control {
	return rest.Control{CustomID: id, Label: r.Plain(label), Style: style, Disabled: !enabled}
}

// Picture is a PNG file, with a description for screen readers.
func (r Reader) Picture(name string, description phrase.Phrase, data []byte) rest.File {
	return rest.File{Name: name, ContentType: "image/png", Description: r.Plain(description), Data: data}
}
