// Package look has the small helpers that the games' views share.
package look

import (
	"image/color"
	"time"

	"github.com/clubcade/clubcade/render"
)

// Tile is a sprite that looks the same under any emphasis.
func Tile(emoji, ascii string, ink color.RGBA) *render.Sprite {
	return &render.Sprite{Emoji: render.Glyphs{Plain: emoji}, ASCII: render.Glyphs{Plain: ascii}, Color: ink}
}

// Drawn is a [Tile] that shows an icon wherever it can.
func Drawn(icon *render.Icon, emoji, ascii string, ink color.RGBA) *render.Sprite {
	sprite := Tile(emoji, ascii, ink)
	sprite.Icons.Plain = icon
	return sprite
}

// RGB is the opaque colour written 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// SecondsToGo rounds up, so that a countdown shows 0 only when it is over.
func SecondsToGo(left time.Duration) int { return int((left + time.Second - 1) / time.Second) }
