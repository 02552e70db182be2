package present

import "github.com/clubcade/clubcade/phrase"

var medals = [...]string{"🥇", "🥈", "🥉"}

// Medals is how many places have one.
const Medals = len(medals)

// WithMedal puts the medal of a place, counted from 1, before some text.
func WithMedal(place int, text phrase.Phrase) phrase.Phrase {
	return phrase.Join(" ", phrase.Literal(medals[place-1]), text)
}
