package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

var key = []arcade.Meaning{
	{Sprite: walkingProfessor, Text: book.Say("key-professor")},
	{Sprite: professorArrows[games.Right].sprite, Text: book.Say("key-arrow")},
	{Sprite: diamondSprite, Text: book.Say("key-diamond")},
	{Sprite: pickupSprites[goblins.Coin], Text: book.Say("key-coin")},
	{Sprite: pickupSprites[goblins.Snowflake], Text: book.Say("key-snowflake")},
	{Sprite: wallSprite, Text: book.Say("key-wall")},
	{Sprite: goblinSprites["chaser"], Text: book.Say("key-chaser")},
	{Sprite: goblinSprites["interceptor"], Text: book.Say("key-interceptor")},
	{Sprite: goblinSprites["guard"], Text: book.Say("key-guard")},
	{Sprite: goblinSprites["ghost"], Text: book.Say("key-ghost")},
	{Sprite: frozenGoblin, Text: book.Say("key-frozen")},
}

// icons lists those of the key, and those that need no explaining.
func icons() []*render.Icon {
	sprites := []*render.Sprite{
		tuftSprite, caughtProfessor, happyProfessor,
		professorArrows[games.Left].sprite, professorArrows[games.Up].sprite, professorArrows[games.Down].sprite,
	}
	for _, meaning := range key {
		sprites = append(sprites, meaning.Sprite)
	}
	return look.AllIcons(sprites...)
}
