package arcade

import (
	"fmt"

	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Meaning is one line of a game's key: a sprite, and what it stands for.
type Meaning struct {
	Sprite   *render.Sprite
	Emphasis render.Emphasis
	Text     phrase.Phrase
}

// Symbol is a sprite inside a line of text: its icon where that can be shown, or else its emoji.
func Symbol(sprite *render.Sprite, emphasis render.Emphasis) phrase.Phrase {
	emoji := sprite.Emoji.For(emphasis)
	if icon := sprite.Icons.For(emphasis); icon != nil {
		return phrase.Icon(icon.Name, emoji)
	}
	return phrase.Literal(emoji)
}

// These leave a message room for a longer translation.
const (
	maxRules   = 1400
	maxMeaning = 200
)

func (d *Definition) checkKey() error {
	for i, meaning := range d.Key {
		if meaning.Sprite == nil {
			return fmt.Errorf("line %d of its Key has no Sprite", i+1)
		}
		if err := checkPhrase("Key", meaning.Text, 1, maxMeaning); err != nil {
			return err
		}
	}
	return checkPhrase("Rules", d.Rules, 0, maxRules)
}
