package phrase

import (
	"sync"

	"github.com/clubcade/clubcade/games"
)

// translated maps a games.Refusal to the Phrase that says the same.
var translated sync.Map

// Translate makes [Why] give a phrase for a refusal that is a constant, and so
// can only be English. Call it from init. A new refusal needs only [Book.Refuse].
func Translate(refusal games.Refusal, why Phrase) { translated.Store(refusal, why) }

func phraseOf(refusal games.Refusal) Phrase {
	if why, ok := translated.Load(refusal); ok {
		return why.(Phrase)
	}
	return Literal(string(refusal))
}
