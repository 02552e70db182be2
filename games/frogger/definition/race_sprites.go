package definition

import (
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger/internal/art"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

// racerLooks are one frog's sprites. Only their icons differ.
type racerLooks struct{ calm, afraid *render.Sprite }

var (
	// Unicode has one frog. The other seats get things of the colour of their
	// icons, no two of one outline.
	racerTiles = racersLike([race.MaxPlayers]string{"🐸", "🍄", "💎", "⭐", "☂️", "🥕", "🎀", "👻"})

	crowdTiles = [race.MaxPlayers / 2]*render.Sprite{
		look.Tile("🇦", "a", frogGreen), look.Tile("🇧", "b", frogGreen), look.Tile("🇨", "c", frogGreen), look.Tile("🇩", "d", frogGreen),
	}
	phaseTiles = map[race.Phase]*render.Sprite{
		race.LiningUp: look.Tile("✋", "|", truckRed),
		race.Racing:   look.Tile("🏁", "^", frogGreen),
		race.Kissing:  bare(kissTile),
	}

	// Eight names and frogs leave no room for these icons. Doing without them
	// in every frame keeps the picture from flickering.
	withoutIcon = map[*render.Sprite]*render.Sprite{
		flowerTile: grassTile, roadTile: bare(roadTile), headlightTile: bare(headlightTile), hitTile: bare(hitTile),
	}

	raceKey = []arcade.Meaning{
		{Sprite: racerTiles[games.First].calm, Text: book.Say("race-key-frog")},
		{Sprite: crowdTiles[0], Text: book.Say("race-key-crowd")},
		{Sprite: princeTile, Text: book.Say("key-royal")},
		{Sprite: cabTile, Text: book.Say("key-cab")},
		{Sprite: trailerTile, Text: book.Say("key-trailer")},
		{Sprite: withoutIcon[headlightTile], Text: book.Say("key-headlights")},
		{Sprite: bare(frightTile), Text: book.Say("race-key-fright")},
		{Sprite: withoutIcon[hitTile], Text: book.Say("race-key-hit")},
		{Sprite: withoutIcon[roadTile], Text: book.Say("key-road")},
		{Sprite: grassTile, Text: book.Say("key-grass")},
		{Sprite: secondTile, Text: book.Say("key-second")},
		{Sprite: phaseTiles[race.LiningUp], Text: book.Say("race-key-held")},
	}
)

func racersLike(emoji [race.MaxPlayers]string) (looks [race.MaxPlayers]racerLooks) {
	for seat := range games.Seat(race.MaxPlayers) {
		number, ink := strconv.Itoa(int(seat)+1), art.RacerColor(seat)
		looks[seat] = racerLooks{
			calm:   look.Drawn(look.Icon("frog"+number, art.Racer(seat)), emoji[seat], number, ink),
			afraid: look.Drawn(look.Icon("eek"+number, art.AfraidRacer(seat)), emoji[seat], number, ink),
		}
	}
	return looks
}

func bare(sprite *render.Sprite) *render.Sprite {
	return look.Tile(sprite.Emoji.Plain, sprite.ASCII.Plain, sprite.Color)
}

func raceIcons() []*render.Icon {
	sprites := []*render.Sprite{trailerTile, cabTile, princeTile, princessTile}
	for _, looks := range racerTiles {
		sprites = append(sprites, looks.calm, looks.afraid)
	}
	return look.AllIcons(sprites...)
}
