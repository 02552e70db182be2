package catalog

import (
	"image/color"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

// goblinSprites gives each kind of goblin its look. A kind that is not here
// looks like plainGoblin.
var goblinSprites = map[string]*render.Sprite{
	"chaser":      fieldSprite("👺", "C", 0xe5484d),
	"interceptor": fieldSprite("👿", "I", 0xb46cf0),
	"guard":       fieldSprite("🗿", "G", 0x46a758),
}

var (
	plainGoblin = fieldSprite("👾", "X", 0xf0883e)

	goblinsFloor     = fieldSprite("⬛", ".", 0x6e7681)
	goblinsOpenFloor = fieldSprite("⬛", " ", 0x6e7681)
	diamondSprite    = fieldSprite("💎", "$", 0x2cb5e8)

	walkingProfessor = fieldSprite("👨‍🏫", "@", professorColor)
	caughtProfessor  = fieldSprite("💥", "*", professorColor)
	happyProfessor   = fieldSprite("🥳", "!", professorColor)

	professorArrows = map[games.Move]professorArrow{
		games.Left:  {goblins.Point{X: -goblins.Cell}, fieldSprite("⬅️", "<", professorColor)},
		games.Right: {goblins.Point{X: goblins.Cell}, fieldSprite("➡️", ">", professorColor)},
		games.Up:    {goblins.Point{Y: -goblins.Cell}, fieldSprite("⬆️", "^", professorColor)},
		games.Down:  {goblins.Point{Y: goblins.Cell}, fieldSprite("⬇️", "v", professorColor)},
	}
)

const professorColor = 0xe3b341

// professorArrow stands in front of the professor to show his heading.
type professorArrow struct {
	cellAhead goblins.Point
	sprite    *render.Sprite
}

func fieldSprite(emoji, ascii string, rgb uint32) *render.Sprite {
	return &render.Sprite{
		Emoji: render.Glyphs{Plain: emoji},
		ASCII: render.Glyphs{Plain: ascii},
		Color: color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff},
	}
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
