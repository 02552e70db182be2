package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/art"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

var (
	frogGreen   = look.RGB(0x3fc34f)
	royalPurple = look.RGB(0xc06ce8)
	truckRed    = look.RGB(0xe5533d)
	lampYellow  = look.RGB(0xe0b020)
	roadGrey    = look.RGB(0x70747c)

	// A message has room for about 60 icons with short names. The lanes take 55,
	// so the banks and the gauges are mostly Unicode.
	grassTile  = look.Tile("🟩", ":", roadGrey)
	flowerTile = look.Drawn(look.Scenery("grass", art.Grass.Bare()), "🟩", ":", roadGrey)
	roadTile   = look.Drawn(look.Scenery("road", art.Road.Bare()), "⬛", ".", roadGrey)
	secondTile = look.Tile("🔸", "*", royalPurple)
	spentTile  = look.Tile("➖", "-", roadGrey)

	// Unicode's trucks all face left, so a load behind an arrow stands in.
	trailerTile   = look.Drawn(look.Icon("truck", art.Trailer()), "📦", "#", truckRed)
	cabTile       = look.Drawn(look.Icon("cab", art.Cab()), "▶️", "D", truckRed)
	headlightTile = look.Drawn(look.Icon("beam", art.Beam()), "🟨", "=", lampYellow)

	princeTile   = look.Drawn(look.Icon("prince", art.Royal(false)), "🤴", "P", royalPurple)
	princessTile = look.Drawn(look.Icon("princess", art.Royal(true)), "👸", "P", royalPurple)
	// A frog would hide the headlights that it stands in, so it shows its fright.
	frightTile = look.Drawn(look.Icon("frog_afraid", art.Fright()), "😱", "!", lampYellow)
	kissTile   = look.Drawn(look.Icon("kiss", art.Kiss()), "💋", "@", royalPurple)
	hitTile    = look.Drawn(look.Icon("frog_hit", art.Hit()), "💥", "X", lampYellow)

	onRoad, onGrass = frogsOn(art.Road, "frog_"), frogsOn(art.Grass, "safe_frog_")

	facingTiles = map[games.Move]*render.Sprite{
		games.Up:    look.Tile("⬆️", "^", frogGreen),
		games.Down:  look.Tile("⬇️", "v", frogGreen),
		games.Left:  look.Tile("⬅️", "<", frogGreen),
		games.Right: look.Tile("➡️", ">", frogGreen),
	}

	key = []arcade.Meaning{
		{Sprite: onGrass.facing[games.Up], Text: book.Say("key-frog")},
		{Sprite: princeTile, Text: book.Say("key-royal")},
		{Sprite: cabTile, Text: book.Say("key-cab")},
		{Sprite: trailerTile, Text: book.Say("key-trailer")},
		{Sprite: headlightTile, Text: book.Say("key-headlights")},
		{Sprite: frightTile, Text: book.Say("key-fright")},
		{Sprite: roadTile, Text: book.Say("key-road")},
		{Sprite: grassTile, Text: book.Say("key-grass")},
		{Sprite: secondTile, Text: book.Say("key-second")},
		{Sprite: facingTiles[games.Up], Text: book.Say("key-facing")},
	}
)

// frogTiles are the frog's looks on one kind of ground.
type frogTiles struct {
	facing map[games.Move]*render.Sprite
	ending map[frogger.Event]*render.Sprite
}

func frogsOn(ground art.Ground, prefix string) frogTiles {
	tiles := frogTiles{facing: map[games.Move]*render.Sprite{}, ending: map[frogger.Event]*render.Sprite{
		frogger.Kissed:    kissTile,
		frogger.RunOver:   hitTile,
		frogger.OutOfTime: look.Drawn(look.Icon(prefix+"asleep", ground.Asleep()), "💤", "Z", lampYellow),
	}}
	for move, arrow := range facingTiles {
		tiles.facing[move] = look.Drawn(look.Icon(prefix+string(move), ground.Frog(move)), "🐸", arrow.ASCII.Plain, frogGreen)
	}
	return tiles
}

func icons() []*render.Icon {
	sprites := []*render.Sprite{flowerTile, roadTile, trailerTile, cabTile, headlightTile, princeTile, princessTile, frightTile, kissTile, hitTile}
	for _, frogs := range []frogTiles{onRoad, onGrass} {
		facing := frogs.facing
		sprites = append(sprites, frogs.ending[frogger.OutOfTime], facing[games.Up], facing[games.Down], facing[games.Left], facing[games.Right])
	}
	return look.AllIcons(sprites...)
}
