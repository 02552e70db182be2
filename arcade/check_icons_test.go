package arcade_test

import (
	"slices"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
	"github.com/clubcade/clubcade/render"
)

func TestIconsAreChecked(t *testing.T) {
	all := frogger.Game.Icons
	and := func(name string) []*render.Icon {
		return append(slices.Clone(all), &render.Icon{Name: name, Paint: all[0].Paint})
	}
	without := func(name string) []*render.Icon {
		return slices.DeleteFunc(slices.Clone(all), func(icon *render.Icon) bool { return icon.Name == name })
	}
	for cause, icons := range map[string][]*render.Icon{
		"2 to 16":                    and("Big-Frog"),
		`two icons are named "road"`: and("road"),
		"is nil":                     {nil},
		`"frog_afraid" is used`:      without("frog_afraid"), // by the key
		`"grass" is used`:            without("grass"),       // by the scene
	} {
		game := *frogger.Game
		game.Icons = icons
		wantRefusal(t, arcade.List{&game}, "frogger", cause)
	}
}
