package catalog

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

// goblinSprites gives each kind of goblin its look. A kind that is not here
// looks like plainGoblin.
var goblinSprites = map[string]*render.Sprite{
	"chaser":      tile("👺", "C", rgb(0xe5484d)),
	"interceptor": tile("👿", "I", rgb(0xb46cf0)),
	"guard":       tile("🗿", "G", rgb(0x46a758)),
}

var (
	plainGoblin = tile("👾", "X", rgb(0xf0883e))

	goblinsFloor     = tile("⬛", ".", rgb(0x6e7681))
	goblinsOpenFloor = tile("⬛", " ", rgb(0x6e7681))
	diamondSprite    = tile("💎", "$", rgb(0x2cb5e8))

	walkingProfessor = tile("👨‍🏫", "@", professorColor)
	caughtProfessor  = tile("💥", "*", professorColor)
	happyProfessor   = tile("🥳", "!", professorColor)

	professorArrows = map[games.Move]professorArrow{
		games.Left:  {goblins.Point{X: -goblins.Cell}, tile("⬅️", "<", professorColor)},
		games.Right: {goblins.Point{X: goblins.Cell}, tile("➡️", ">", professorColor)},
		games.Up:    {goblins.Point{Y: -goblins.Cell}, tile("⬆️", "^", professorColor)},
		games.Down:  {goblins.Point{Y: goblins.Cell}, tile("⬇️", "v", professorColor)},
	}
)

var professorColor = rgb(0xe3b341)

// professorArrow stands in front of the professor to show his heading.
type professorArrow struct {
	cellAhead goblins.Point
	sprite    *render.Sprite
}

func goblinSprite(kind string) *render.Sprite {
	if sprite, ok := goblinSprites[kind]; ok {
		return sprite
	}
	return plainGoblin
}

func professorSprite(state goblins.State) *render.Sprite {
	if _, caught := state.CaughtBy(); caught {
		return caughtProfessor
	}
	if state.Outcome().Won {
		return happyProfessor
	}
	return walkingProfessor
}

func headingArrow(state goblins.State) (professorArrow, bool) {
	arrow, walking := professorArrows[state.Professor().Heading()]
	return arrow, walking && !state.Outcome().Over
}
