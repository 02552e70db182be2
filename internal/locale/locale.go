// Package locale holds the host's sentences, which are Markdown, in en.json
// and a file for each translation.
//
// A key is always a string literal in a call of Say or Refuse, so that a test
// can find it. A table holds phrases, not keys.
package locale

import (
	"embed"

	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var files embed.FS

var book = phrase.MustLoadMarkdown(files)

// Say is the host's sentence that has a key.
func Say(key string, args ...phrase.Arg) phrase.Phrase { return book.Say(key, args...) }

// Refuse is [Say] for an error that is meant for a member.
func Refuse(key string, args ...phrase.Arg) error { return book.Refuse(key, args...) }
