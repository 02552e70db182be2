package render

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	// A longer row wraps on a phone.
	maxEmojiInRow = 11
	// Chat clients stop drawing at about 199, and the rest of a message needs a few.
	maxEmoji = 190

	axisCorner     = "🟦"
	asEmoji        = "\uFE0F"
	zeroWidthSpace = "\u200B"
)

var keycaps = []string{"1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"}

// Emoji draws a scene as rows of emoji, with no final newline. It returns false
// if they would not show whole on a phone: more than 11 in a row or 190 in all,
// axes included, an axis past 10, or a cell that has no emoji.
func Emoji(scene Scene) (string, bool) {
	rows, ok := Tiles(scene)
	var text strings.Builder
	for y, row := range rows {
		if y > 0 {
			text.WriteByte('\n')
		}
		for _, tile := range row {
			text.WriteString(tile.Emoji)
		}
	}
	return text.String(), ok
}

// Tile is one place in a row of emoji.
type Tile struct {
	Emoji string
	// Icon, if not nil, may take the emoji's place.
	Icon *Icon
}

// Tiles is [Emoji] before its rows are joined, for a caller who can show icons.
func Tiles(scene Scene) ([][]Tile, bool) {
	if !fitsAsEmoji(scene) {
		return nil, false
	}
	rows, known := make([][]Tile, 0, scene.Height+1), make([]glyph, 0, 16)
	if scene.numbersColumns() {
		var axis []Tile
		if scene.Numbered {
			axis = append(axis, Tile{Emoji: axisCorner})
		}
		for _, keycap := range keycaps[:scene.Width] {
			axis = append(axis, Tile{Emoji: keycap})
		}
		rows = append(rows, axis)
	}
	for y := 1; y <= scene.Height; y++ {
		row := make([]Tile, 0, scene.Width+1)
		if scene.Numbered {
			row = append(row, Tile{Emoji: keycaps[y-1]})
		}
		mayMerge := false
		for x := 1; x <= scene.Width; x++ {
			cell := scene.At(x, y)
			sprite := cell.sprite()
			emoji := sprite.Emoji.For(cell.Emphasis)
			if emoji == "" {
				return nil, false
			}
			i := slices.IndexFunc(known, func(g glyph) bool { return g.given == emoji })
			if i < 0 {
				i, known = len(known), append(known, glyph{emoji, qualify(emoji), merges(emoji, emoji)})
			}
			mayMerge = mayMerge || known[i].mayMerge
			row = append(row, Tile{known[i].qualified, sprite.Icons.For(cell.Emphasis)})
		}
		if mayMerge {
			keepApart(row)
		}
		rows = append(rows, row)
	}
	return rows, true
}

func fitsAsEmoji(scene Scene) bool {
	across, down := scene.Width, scene.Height
	if scene.numbersColumns() {
		if scene.Width > len(keycaps) {
			return false
		}
		down++
	}
	if scene.Numbered {
		if scene.Height > len(keycaps) {
			return false
		}
		across++
	}
	return across <= maxEmojiInRow && across*down <= maxEmoji
}

// glyph is what Unicode's rules say of an emoji. They are too slow to ask for each cell of a frame.
type glyph struct {
	given, qualified string
	// mayMerge is true of an emoji that merges with itself. Two that do not will not merge with each other.
	mayMerge bool
}

// qualify asks for the emoji form of a symbol, such as ✖, that is narrow text by default.
func qualify(emoji string) string {
	if utf8.RuneCountInString(emoji) == 1 && uniseg.StringWidth(emoji) == 1 {
		return emoji + asEmoji
	}
	return emoji
}

// keepApart separates neighbours that would merge, as two letters do into a flag.
func keepApart(row []Tile) {
	for i := len(row) - 1; i > 0; i-- {
		if merges(row[i-1].Emoji, row[i].Emoji) {
			row[i].Emoji = zeroWidthSpace + row[i].Emoji
		}
	}
}

func merges(left, right string) bool { return uniseg.GraphemeClusterCount(left+right) == 1 }
