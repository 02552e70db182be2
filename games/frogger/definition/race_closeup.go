package definition

import (
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/render"
)

// raceCloseup draws each frog with its number on its belly.
func raceCloseup(state race.State) render.Scene {
	scene, racers := fieldCloseup(state), state.Racers()
	for seat, racer := range racers {
		if tile := racerTiles[seat].calm; racer.Dazed() {
			drawOnRoad(scene, (racer.X-1)*roadCellWidth, racer.Y, roadArt{`\x_x/`, `/*` + tile.ASCII.Plain + `*\`}, tile.Color)
		}
	}
	for seat, racer := range racers {
		if racer.Dazed() {
			continue
		}
		here, head := state.At(racer.X, racer.Y), frogArt[games.Up][0]
		if state.Phase() == race.Kissing && state.Kissers()[0] == here[0] {
			head = `(^*^)`
		}
		drawOnRoad(scene, (racer.X-1)*roadCellWidth, racer.Y, racersArt(head, here), racerTiles[seat].calm.Color)
	}
	return scene
}

// racersArt has the number of every frog in a cell.
func racersArt(head string, seats []games.Seat) roadArt {
	var numbers []string
	for _, seat := range seats {
		numbers = append(numbers, racerTiles[seat].calm.ASCII.Plain)
	}
	switch all := strings.Join(numbers, ""); len(seats) {
	case 1:
		return roadArt{head, `/ ` + all + ` \`}
	case 2:
		return roadArt{head, `/` + strings.Join(numbers, "&") + `\`}
	default:
		all = fmt.Sprintf("%-*s", roadCellHeight*roadCellWidth, all)
		return roadArt{all[:roadCellWidth], all[roadCellWidth:]}
	}
}
