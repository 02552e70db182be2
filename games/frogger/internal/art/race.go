package art

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

type raceArtist struct {
	stage
	caption func(race.State) arcade.Caption
	large   *typeface.Face
}

// NewRace returns the artist of one race's replay.
func NewRace(caption func(race.State) arcade.Caption) arcade.Artist {
	return raceArtist{stage: newStage(), caption: caption, large: typeface.New(22)}
}

func (a raceArtist) Palette() color.Palette {
	return sketch.Merged(sketch.Blends(ink, 3, racerPaints[:]...), a.stage.Palette())
}

func (a raceArtist) Draw(picture *image.RGBA, f arcade.Frame) arcade.Caption {
	p, now, next := pen{sketch.On(picture)}, f.State.(race.State), f.Next.(race.State)
	if now.Phase() == race.Kissing {
		next, f.Part = now, 0 // Nothing slides from one heat to the next.
	}
	p.Backdrop(a.scenery)
	elapsed := time.Duration(f.Part * float64(now.Game().Beat()))
	drawTrucks(p, frogger.Road(now.Trucks()).Move(elapsed), f.Seconds)
	a.drawRoyal(p, now.Royal(), f.Seconds)

	hopped := min(elapsed.Seconds()/hopSeconds, 1)
	for i, racer := range now.Racers() {
		seat := games.Seat(i)
		at, isSmall := racerSpot(now, seat)
		if !racer.Dazed() {
			to, landsSmall := racerSpot(next, seat)
			if at = at.Interpolate(to, hopped); hopped > 0.5 {
				isSmall = landsSmall
			}
			if next.Racers()[seat].Frog != racer.Frog {
				at.Y -= 6 * math.Sin(math.Pi*hopped)
			}
		}
		a.drawRacer(p, seat, at, isSmall)
		if racer.Dazed() {
			p.SeeStars(at.X, at.Y-14, f.Seconds)
		} else if racer.X == now.Royal().X && racer.Y == frogger.TopRow {
			_, rise := math.Modf(f.Seconds)
			p.Heart(rose, at.X, at.Y-18-20*rise, 4+5*rise)
		}
	}
	return a.caption(now)
}

// racerSpot is where a frog is drawn. Frogs that share a cell with each other
// or with the royal are small, and stand in a ring.
func racerSpot(state race.State, seat games.Seat) (at gg.Point, isSmall bool) {
	racers := state.Racers()
	own, before, sharing := racers[seat], 0, 0
	for other, racer := range racers {
		if racer.X == own.X && racer.Y == own.Y {
			sharing++
			if other < int(seat) {
				before++
			}
		}
	}
	at, radius := roadSpot(own.X, own.Y), 6+2.5*float64(sharing)
	if own.X == state.Royal().X && own.Y == frogger.TopRow {
		radius = 26
	} else if sharing == 1 {
		return at, false
	}
	margin := radius + 11 // keeps the ring inside the picture
	at.X = min(max(at.X, margin), roadWidth-margin)
	at.Y = min(at.Y, roadHeight-radius/2-11)
	sin, cos := math.Sincos(2 * math.Pi * float64(before) / float64(sharing))
	return gg.Point{X: at.X - radius*cos, Y: at.Y - 0.8*radius*sin}, true
}

func (a raceArtist) drawRacer(p pen, seat games.Seat, at gg.Point, isSmall bool) {
	scale, face := 0.9, a.large
	if isSmall {
		scale, face = 0.55, a.digits
	}
	p.At(at.X, at.Y, 0, func() {
		p.Scale(scale)
		p.racer(seat)
		p.number(seat, face, 14)
	})
}
