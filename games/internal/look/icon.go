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

// AllIcons lists the icons that some sprites have, under every emphasis.
func AllIcons(sprites ...*render.Sprite) (all []*render.Icon) {
	for _, sprite := range sprites {
		for _, icon := range []*render.Icon{sprite.Icons.Plain, sprite.Icons.Latest, sprite.Icons.Winning} {
			if icon != nil {
				all = append(all, icon)
			}
		}
	}
	return all
}
