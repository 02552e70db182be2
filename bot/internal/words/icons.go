package words

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Message is a public message with nothing but text. It has as many icons as there
// is room for: all of them, all but the scenery, or none. If it is too long
// even then, it is in English, for Discord would refuse it.
func (r Reader) Message(text phrase.Phrase) rest.Message {
	message := r.withIcons(text)
	if r.Language() != "" && !fits(message.Content) {
		return r.In("").withIcons(text)
	}
	return message
}

func (r Reader) withIcons(text phrase.Phrase) rest.Message {
	shown, reader := r.Icons.Shown(), r.markdown()
	for _, withScenery := range []bool{true, false} {
		used := false
		reader.Icon = func(name string) string {
			emoji, has := shown[name]
			if !has || emoji.Scenery && !withScenery {
				return ""
			}
			used = true
			return emoji.Markup
		}
		switch content := reader.Word(text); {
		case !used:
			return rest.Message{Content: content}
		case fits(content):
			return rest.Message{Content: content, InUnicode: func() string { return r.Markdown(text) }}
		}
	}
	return rest.Message{Content: r.Markdown(text)}
}

// Emoji is for a button: the icon if it can be shown, and else the Unicode emoji.
func (r Reader) Emoji(icon *render.Icon, unicode string) rest.Emoji {
	if icon != nil {
		if emoji, has := r.Icons.Shown()[icon.Name]; has {
			return rest.Emoji{Name: icon.Name, ID: emoji.ID, Unicode: unicode}
		}
	}
	return rest.Emoji{Name: unicode}
}

// Scene is [render.Emoji] with icons, for a reader who can be shown them.
func Scene(scene render.Scene) (phrase.Phrase, bool) {
	rows, ok := render.Tiles(scene)
	return phrase.Icons(func(yield func(name, emoji string) bool) {
		for y, row := range rows {
			if y > 0 && !yield("", "\n") {
				return
			}
			for _, tile := range row {
				if !yield(iconName(tile), tile.Emoji) {
					return
				}
			}
		}
	}), ok
}

func iconName(tile render.Tile) string {
	if tile.Icon == nil {
		return ""
	}
	return tile.Icon.Name
}
