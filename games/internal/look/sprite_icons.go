package look

import (
	"github.com/clubcade/clubcade/render"
)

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
