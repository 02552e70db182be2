package arcade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// The room in a message, and what the host takes of it.
const (
	maxMessage = 2000
	hostText   = 500
	// The host spends seatText on each seat that it names. No message could name 100.
	seatText      = 30
	maxSeatsNamed = 25
	maxHowToPlay  = 300
)

func (v View) checkText(seatsNamed int) error {
	used := sceneLength(v.Scene)
	for i, words := range slices.Concat([]phrase.Phrase{v.Title, v.Note}, v.Sides) {
		if err := words.Check(); err != nil {
			return err
		}
		if i < 2+seatsNamed {
			used += escapedLength(words.String())
		}
	}
	if room := maxMessage - hostText - seatText*seatsNamed; used > room {
		return fmt.Errorf("its text and scene take %d characters, and there is room for %d", used, room)
	}
	return nil
}

// sceneLength is that of the longest text in which the host might draw a scene.
func sceneLength(scene *render.Scene) int {
	if scene == nil {
		return 0
	}
	emoji, _ := render.Emoji(*scene)
	ascii := render.ASCII(*scene)
	if render.Columns(ascii) > render.PhoneColumns {
		ascii = render.NarrowASCII(*scene)
	}
	return max(typed.Length(emoji), typed.Length(ascii))
}

// escapedLength allows for the backslash that keeps each sign from being Markdown.
func escapedLength(text string) int {
	units := typed.Length(text)
	for _, r := range text {
		if strings.ContainsRune("\\*_~|`<>[#", r) {
			units++
		}
	}
	return units
}

// checkPhrase checks that a phrase is complete, and its length in English.
func checkPhrase(field string, p phrase.Phrase, least, most int) error {
	if err := p.Check(); err != nil {
		return fmt.Errorf("its %s: %w", field, err)
	}
	switch text := p.String(); {
	case typed.Length(strings.TrimSpace(text)) < least:
		return fmt.Errorf("its %s is missing", field)
	case typed.Length(text) > most:
		return fmt.Errorf("its %s has %d characters, and there is room for %d", field, typed.Length(text), most)
	}
	return nil
}
