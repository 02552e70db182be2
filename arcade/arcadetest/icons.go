package arcadetest

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/render"
)

func checkIcons(icons []*render.Icon) error {
	for _, icon := range icons {
		pixels := icon.Image().Pix
		if slices.Max(pixels) == 0 {
			return fmt.Errorf("%q is blank", icon.Name)
		}
		if !bytes.Equal(pixels, icon.Image().Pix) {
			return fmt.Errorf("%q is not the same every time, so it would be uploaded at every start", icon.Name)
		}
	}
	return nil
}
