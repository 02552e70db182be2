package definition

import (
	"image/color"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/art"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

// goblinSprites gives each kind of goblin its look. A kind that is not here
// looks like plainGoblin.
var goblinSprites = map[string]*render.Sprite{
	"chaser":      drawn("chaser", art.Chaser, "👺", "C", look.RGB(0xe5484d)),
	"interceptor": drawn("interceptor", art.Interceptor, "👿", "I", look.RGB(0xb46cf0)),
	"guard":       drawn("guard", art.Guard, "🗿", "G", look.RGB(0x46a758)),
	"ghost":       drawn("ghost", art.Ghost, "👻", "H", look.RGB(0x9aa7b8)),
}

var (
	plainGoblin  = look.Tile("👾", "X", look.RGB(0xf0883e))
	frozenGoblin = drawn("frozen", art.Frozen, "🧊", "F", iceColor)

	goblinsFloor     = look.Tile("🟩", ".", groundColor)
	goblinsOpenFloor = look.Tile("🟩", " ", groundColor)
	tuftSprite       = scenery(drawn("tuft", art.Tuft, "🟩", ".", groundColor))
	wallSprite       = drawn("wall", art.Wall, "🧱", "#", groundColor)

	diamondSprite = drawn("diamond", art.Diamond, "💎", "$", iceColor)
	pickupSprites = map[goblins.PickupKind]*render.Sprite{
		goblins.Coin:      drawn("coin", art.Coin, "🪙", "o", professorColor),
		goblins.Snowflake: drawn("snow", art.Snowflake, "❄️", "+", iceColor),
	}

	walkingProfessor = drawn("professor", art.Professor, "👨‍🏫", "@", professorColor)
	caughtProfessor  = drawn("caught", art.Caught, "💥", "*", professorColor)
	happyProfessor   = drawn("happy", art.Happy, "🥳", "!", professorColor)

	professorArrows = map[games.Move]professorArrow{
		games.Right: {goblins.Point{X: goblins.Cell}, drawn("right", art.Arrow(0), "➡️", ">", professorColor)},
		games.Down:  {goblins.Point{Y: goblins.Cell}, drawn("down", art.Arrow(1), "⬇️", "v", professorColor)},
		games.Left:  {goblins.Point{X: -goblins.Cell}, drawn("left", art.Arrow(2), "⬅️", "<", professorColor)},
		games.Up:    {goblins.Point{Y: -goblins.Cell}, drawn("up", art.Arrow(3), "⬆️", "^", professorColor)},
	}
)

var professorColor, groundColor, iceColor = look.RGB(0xe3b341), look.RGB(0x6e7681), look.RGB(0x2cb5e8)

// drawn is a sprite with an icon. Names are short, because a frame spells out each one.
func drawn(name string, draw func(sketch.Pen), emoji, ascii string, ink color.RGBA) *render.Sprite {
	return look.Drawn(look.Icon("pg_"+name, draw), emoji, ascii, ink)
}

// professorArrow stands in front of the professor to show his heading.
type professorArrow struct {
	cellAhead goblins.Point
	sprite    *render.Sprite
}

func scenery(sprite *render.Sprite) *render.Sprite {
	sprite.Icons.Plain.Scenery = true
	return sprite
}

func spriteOf(goblin goblins.Goblin, state goblins.State) *render.Sprite {
	if hunter, ok := goblin.(*hunt.Hunter); ok {
		return hunterSprites[hunter.Seat]
	}
	if state.FrozenFor() > 0 {
		return frozenGoblin
	}
	return goblinSprite(goblin.Kind())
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
