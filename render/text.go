package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// PhoneColumns is the most fixed-width characters that a phone shows without wrapping.
const PhoneColumns = 30

// Columns is the width of the widest line of text in a fixed-width font.
func Columns(text string) int {
	widest := 0
	for line := range strings.SplitSeq(text, "\n") {
		widest = max(widest, uniseg.StringWidth(line))
	}
	return widest
}

// ASCII draws a scene with a space between cells, and no final newline. Column
// numbers past 9 are read downwards, over two lines.
func ASCII(scene Scene) string { return ascii(scene, " ") }

// NarrowASCII is like [ASCII] with no space between cells, so that a numbered
// scene of 19×19 fits in [PhoneColumns].
func NarrowASCII(scene Scene) string { return ascii(scene, "") }

func ascii(scene Scene, gap string) string {
	var lines []string
	labelWidth := len(strconv.Itoa(scene.Height))
	addLine := func(label string, cells []string) {
		line := strings.Join(cells, gap)
		if scene.Numbered {
			line = fmt.Sprintf("%*s %s", labelWidth, label, line)
		}
		lines = append(lines, line)
	}
	if scene.numbersColumns() {
		for _, digits := range columnDigits(scene.Width) {
			addLine("", digits)
		}
	}
	row := make([]string, scene.Width)
	for y := 1; y <= scene.Height; y++ {
		for x := range row {
			cell := scene.At(x+1, y)
			row[x] = cmp.Or(cell.sprite().ASCII.For(cell.Emphasis), " ")
		}
		addLine(strconv.Itoa(y), row)
	}
	return strings.Join(lines, "\n")
}

// columnDigits writes the numbers from 1 to width downwards: a row for each decimal place.
func columnDigits(width int) [][]string {
	rows := make([][]string, len(strconv.Itoa(width)))
	for x := 1; x <= width; x++ {
		for place, digit := range fmt.Sprintf("%*d", len(rows), x) {
			rows[place] = append(rows[place], string(digit))
		}
	}
	return rows
}
