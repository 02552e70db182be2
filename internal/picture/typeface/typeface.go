// Package typeface is the one font in which pictures and films are lettered.
package typeface

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
)

// goFont is parsed on first use, so that a bot that draws nothing pays nothing.
var goFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// New returns the Go font, size pixels to the em. A face is not safe for
// concurrent use, so every call makes a new one.
func New(size float64) font.Face {
	parsed, err := goFont()
	if err != nil {
		panic(err) // The font is compiled in: no input can cause this.
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}
