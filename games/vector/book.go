package vector

import (
	"embed"
	"errors"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// inEnglish unwraps a refusal, for a function that promises a [games.Refusal] itself.
func inEnglish(err error) error {
	if refusal, ok := errors.AsType[games.Refusal](err); ok {
		return refusal
	}
	return err
}
