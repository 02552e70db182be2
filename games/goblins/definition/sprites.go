package definition

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

// goblinSprites gives each kind of goblin its look. A kind that is not here
// looks like plainGoblin.
var goblinSprites = map[string]*render.Sprite{
	"chaser":      look.Tile("👺", "C", look.RGB(0xe5484d)),
	"interceptor": look.Tile("👿", "I", look.RGB(0xb46cf0)),
	"guard":       look.Tile("🗿", "G", look.RGB(0x46a758)),
}

var (
	plainGoblin = look.Tile("👾", "X", look.RGB(0xf0883e))

	goblinsFloor     = look.Tile("⬛", ".", look.RGB(0x6e7681))
	goblinsOpenFloor = look.Tile("⬛", " ", look.RGB(0x6e7681))
	diamondSprite    = look.Tile("💎", "$", look.RGB(0x2cb5e8))

	walkingProfessor = look.Tile("👨‍🏫", "@", professorColor)
	caughtProfessor  = look.Tile("💥", "*", professorColor)
	happyProfessor   = look.Tile("🥳", "!", professorColor)

	professorArrows = map[games.Move]professorArrow{
		games.Left:  {goblins.Point{X: -goblins.Cell}, look.Tile("⬅️", "<", professorColor)},
		games.Right: {goblins.Point{X: goblins.Cell}, look.Tile("➡️", ">", professorColor)},
		games.Up:    {goblins.Point{Y: -goblins.Cell}, look.Tile("⬆️", "^", professorColor)},
		games.Down:  {goblins.Point{Y: goblins.Cell}, look.Tile("⬇️", "v", professorColor)},
	}
)

var professorColor = look.RGB(0xe3b341)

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
