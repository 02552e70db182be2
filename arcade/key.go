package arcade

import (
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
