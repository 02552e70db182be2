package art

import (
	"image"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// huntArtist films the island, with a number over each player.
type huntArtist struct {
	island
	caption func(hunt.State) arcade.Caption
}

// NewHunt returns the artist of one hunt's replay.
func NewHunt(caption func(hunt.State) arcade.Caption) arcade.Artist {
	return huntArtist{newIsland(), caption}
}

const badgeRadius = 10

func (a huntArtist) Draw(picture *image.RGBA, f arcade.Frame) arcade.Caption {
	now, next := f.State.(hunt.State), f.Next.(hunt.State)
	if now.Phase() != hunt.Chasing {
		next = now // After a pause people are put in place, and do not walk there.
	}
	f.State, f.Next = now.Chase(), next.Chase()
	a.draw(picture, f)

	s := painter{sketch.On(picture), a.camera}
	var taken []gg.Point
	label := func(seat games.Seat, from, to goblins.Thing, height float64) {
		o, _ := walk(from.Circle(), to.Circle(), f)
		at := clearOf(taken, s.project(o.place(point{z: height})))
		taken = append(taken, at)
		s.badge(seat, at)
	}
	label(now.Professor(), now.Chase().Professor(), next.Chase().Professor(), 2.2)
	later := next.Chase().Goblins()
	for i, goblin := range now.Chase().Goblins() {
		if hunter, ok := goblin.(*hunt.Hunter); ok {
			label(hunter.Seat, hunter, later[i], 1.8)
		}
	}
	return a.caption(now)
}

// clearOf moves a badge aside until it covers no other.
func clearOf(taken []gg.Point, at gg.Point) gg.Point {
	for _, other := range taken {
		if other.Distance(at) < 2*badgeRadius {
			return clearOf(taken, gg.Point{X: at.X + 2, Y: at.Y})
		}
	}
	return at
}

func (s painter) badge(seat games.Seat, at gg.Point) {
	s.Disc(ink, at.X, at.Y, badgeRadius+1.5)
	s.Disc(playerPaints[seat], at.X, at.Y, badgeRadius)
	number(s.Pen, seat, at.X, at.Y, 0.21)
}
