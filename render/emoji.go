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
	if !fitsAsEmoji(scene) {
		return "", false
	}
	var lines []string
	if scene.Numbered {
		lines = append(lines, joinEmoji(slices.Concat([]string{axisCorner}, keycaps[:scene.Width])))
	} else if scene.NumberedColumns {
		lines = append(lines, joinEmoji(keycaps[:scene.Width]))
	}
	for y := 1; y <= scene.Height; y++ {
		var row []string
		if scene.Numbered {
			row = append(row, keycaps[y-1])
		}
		for x := 1; x <= scene.Width; x++ {
			cell := scene.At(x, y)
			row = append(row, qualify(cell.sprite().Emoji.For(cell.Emphasis)))
		}
		if slices.Contains(row, "") {
			return "", false
		}
		lines = append(lines, joinEmoji(row))
	}
	return strings.Join(lines, "\n"), true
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

// qualify asks for the emoji form of a symbol, such as ✖, that is narrow text by default.
func qualify(emoji string) string {
	if utf8.RuneCountInString(emoji) == 1 && uniseg.StringWidth(emoji) == 1 {
		return emoji + asEmoji
	}
	return emoji
}

// joinEmoji keeps apart neighbours that would merge, as two letters do into a flag.
func joinEmoji(row []string) string {
	var line strings.Builder
	for i, emoji := range row {
		if i > 0 && uniseg.GraphemeClusterCount(row[i-1]+emoji) == 1 {
			line.WriteString(zeroWidthSpace)
		}
		line.WriteString(emoji)
	}
	return line.String()
}
