package look

import (
	"image"

	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

// Icon is an icon drawn with a pen, in pixels from the top left of its square.
func Icon(name string, draw func(sketch.Pen)) *render.Icon {
	return &render.Icon{Name: name, Paint: func(picture *image.RGBA) { draw(sketch.On(picture)) }}
}

// Scenery is an [Icon] that a crowded message can best do without.
func Scenery(name string, draw func(sketch.Pen)) *render.Icon {
	icon := Icon(name, draw)
	icon.Scenery = true
	return icon
}
