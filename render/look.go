package render

import (
	"image/color"
	"strings"
)

// look is all that decides a square's pixels.
type look struct {
	shape      Shape
	glyph      string
	emphasis   Emphasis
	ink, plate color.RGBA
}

func lookOf(cell Cell, plate color.RGBA) look {
	sprite := cell.sprite()
	l := look{shape: sprite.Shape, emphasis: cell.Emphasis, ink: sprite.Color, plate: plate}
	if l.shape != Blank {
		return l
	}
	l.glyph = strings.Trim(sprite.ASCII.For(cell.Emphasis), ". ")
	switch {
	case sprite.Color == color.RGBA{}:
		l.ink = accentColor
	case cell.Emphasis == Plain:
		l.plate, l.ink = sprite.Color, readableOn(sprite.Color)
	case l.glyph == "":
		l.shape = Disc // Emphasis takes the tile's place, so the colour needs a shape.
	}
	return l
}

func readableOn(ground color.RGBA) color.RGBA {
	if color.GrayModel.Convert(ground).(color.Gray).Y < 0x90 {
		return backdropColor
	}
	return accentColor
}
