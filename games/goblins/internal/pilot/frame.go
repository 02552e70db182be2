package pilot

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

// seenField is what one frame shows. Everything seems to be in the middle of its cell.
type seenField struct {
	professor, diamond         goblins.Point
	seesProfessor, seesDiamond bool
	goblins                    []goblins.Goblin
	guards                     []goblins.Body
	walls                      goblins.Field
}

// guessedGoblinSpeed is what a player would reckon: over half the professor's.
const guessedGoblinSpeed = goblins.Cell * 60 / 100

func readFrame(frame string) seenField {
	var sight seenField
	row := 0
	for line := range strings.Lines(frame) {
		var cells []string
		for glyphs := uniseg.NewGraphemes(strings.TrimSpace(line)); glyphs.Next(); {
			cells = append(cells, glyphs.Str())
		}
		if len(cells) != goblins.Columns || !strings.Contains(line, "🟩") {
			continue
		}
		for column, emoji := range cells {
			sight.note(emoji, grid.MiddleOf(row*goblins.Columns+column))
		}
		row++
	}
	return sight
}

func (s *seenField) note(emoji string, place goblins.Point) {
	body := goblins.Body{Centre: place}
	switch emoji {
	case "🟩", "🪙", "❄️", "⬅️", "➡️", "⬆️", "⬇️":
	case "👨‍🏫":
		s.professor, s.seesProfessor = place, true
	case "💎":
		s.diamond, s.seesDiamond = place, true
	case "🧱":
		s.walls.Build(place)
	case "🗿":
		s.guards = append(s.guards, body)
	case "👻":
		s.goblins = append(s.goblins, &goblins.Ghost{Body: body, Speed: guessedGoblinSpeed})
	case "👿":
		s.goblins = append(s.goblins, &goblins.Interceptor{Body: body, Speed: guessedGoblinSpeed})
	default:
		// A stranger is best taken for a chaser.
		s.goblins = append(s.goblins, &goblins.Chaser{Body: body, Speed: guessedGoblinSpeed})
	}
}

// pack returns every goblin. A guard can be imagined only once the diamond is known.
func (s *seenField) pack(diamond goblins.Point) []goblins.Goblin {
	pack := slices.Clone(s.goblins)
	for _, body := range s.guards {
		pack = append(pack, &goblins.Guard{Body: body, Speed: guessedGoblinSpeed / 2, Post: diamond})
	}
	return pack
}
