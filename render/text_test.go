package render

import (
	"image/color"
	"strings"
	"testing"
)

var (
	emptySprite = &Sprite{Emoji: Glyphs{Plain: "⬜"}, ASCII: Glyphs{Plain: "."}}
	crossSprite = &Sprite{Emoji: Glyphs{"❌", "❎", "⭐"}, ASCII: Glyphs{"X", "x", "#"}, Shape: Cross, Color: color.RGBA{0xd9, 0x3b, 0x30, 0xff}}
	ringSprite  = &Sprite{Emoji: Glyphs{Plain: "⭕"}, ASCII: Glyphs{Plain: "O"}, Shape: Ring, Color: color.RGBA{0x1c, 0x64, 0xc8, 0xff}}
)

func numberedScene(width, height int) Scene {
	scene := NewScene(width, height, emptySprite)
	scene.Numbered = true
	return scene
}

func TestTextShowsEmphasisOrFallsBack(t *testing.T) {
	scene := numberedScene(3, 2)
	scene.Cells = []Cell{
		{crossSprite, Plain}, {crossSprite, Latest}, {crossSprite, Winning},
		{emptySprite, Plain}, {ringSprite, Latest}, {ringSprite, Winning},
	}
	emoji, _ := Emoji(scene)
	for _, c := range [][2]string{
		{emoji, "🟦1\uFE0F\u20E32\uFE0F\u20E33\uFE0F\u20E3\n1\uFE0F\u20E3❌❎⭐\n2\uFE0F\u20E3⬜⭕⭕"},
		{ASCII(scene), "  1 2 3\n1 X x #\n2 . O O"},
		{NarrowASCII(scene), "  123\n1 Xx#\n2 .OO"},
	} {
		if c[0] != c[1] {
			t.Errorf("got\n%s\nwant\n%s", c[0], c[1])
		}
	}
}

func TestAxesPastNine(t *testing.T) {
	scene := numberedScene(11, 10)
	scene.At(11, 10).Sprite = crossSprite
	got := ASCII(scene)
	head := "                     1 1\n   1 2 3 4 5 6 7 8 9 0 1\n 1 . . . . . . . . . . .\n"
	if !strings.HasPrefix(got, head) || !strings.HasSuffix(got, "\n10 . . . . . . . . . . X") {
		t.Errorf("got\n%s", got)
	}
}

func TestTheLargestBoardFitsAPhone(t *testing.T) {
	got := NarrowASCII(numberedScene(19, 19))
	if Columns(got) > PhoneColumns || strings.Count(got, ".") != 19*19 {
		t.Errorf("%d columns:\n%s", Columns(got), got)
	}
}

func TestColumns(t *testing.T) {
	for text, want := range map[string]int{"": 0, "a\nabc\r\nab": 3, "e\u0301": 1, "🐸日": 4} {
		if got := Columns(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestEmojiLimits(t *testing.T) {
	for name, c := range map[string]struct {
		scene Scene
		fits  bool
	}{
		"10×10 with axes":  {numberedScene(10, 10), true},
		"no 11th column":   {numberedScene(11, 3), false},
		"no 11th row":      {numberedScene(3, 11), false},
		"18 rows, no axis": {columnsScene(10, 18), true},
		"the axis counts":  {columnsScene(10, 19), false},
		"no 11th number":   {columnsScene(11, 3), false},
		"11 in a row":      {NewScene(11, 17, emptySprite), true},
		"12 in a row":      {NewScene(12, 1, emptySprite), false},
		"190 in all":       {NewScene(10, 19, emptySprite), true},
		"198 in all":       {NewScene(11, 18, emptySprite), false},
		"a cell with none": {NewScene(2, 2, nil), false},
	} {
		if text, fits := Emoji(c.scene); fits != c.fits || fits == (text == "") {
			t.Errorf("%s: got %q, %v", name, text, fits)
		}
	}
}

func TestEmojiAreQualifiedAndKeptApart(t *testing.T) {
	for glyph, want := range map[string]string{
		"🇺":       "🇺\u200B🇺",
		"✖":       "✖\uFE0F✖\uFE0F",
		"🅾":       "🅾\uFE0F🅾\uFE0F",
		"✖\uFE0F": "✖\uFE0F✖\uFE0F",
		"⬜":       "⬜⬜",
	} {
		if got, _ := Emoji(NewScene(2, 1, &Sprite{Emoji: Glyphs{Plain: glyph}})); got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func columnsScene(width, height int) Scene {
	scene := NewScene(width, height, emptySprite)
	scene.NumberedColumns = true
	return scene
}

func TestTextNumbersColumnsAlone(t *testing.T) {
	scene := columnsScene(2, 1)
	if got, _ := Emoji(scene); got != "1\uFE0F\u20E32\uFE0F\u20E3\n⬜⬜" {
		t.Errorf("got\n%s", got)
	}
	if got := ASCII(scene); got != "1 2\n. ." {
		t.Errorf("got\n%s", got)
	}
}
