package art

import (
	"image/color"
	"strconv"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

// racerPaints are all pale, so that a dark number can be read on each.
var racerPaints = [race.MaxPlayers]paint{frogGreen, 0xff7b72, 0x6fd0ff, 0xffd84a, 0xd0a2ff, 0xffa94d, 0xffa8d4, 0xf2f2f2}

// RacerColor is the colour of a seat's frog.
func RacerColor(seat games.Seat) color.RGBA {
	return color.RGBAModel.Convert(racerPaints[seat]).(color.RGBA)
}

// Racer is the icon of a seat's frog.
func Racer(seat games.Seat) Drawing { return racerIcon(seat, ink) }

// AfraidRacer is that frog in a truck's way.
func AfraidRacer(seat games.Seat) Drawing { return racerIcon(seat, lampLight) }

func racerIcon(seat games.Seat, ground paint) Drawing {
	return Road.with(func(p pen) {
		p.Rect(ground, -20, -20, 40, 40, 0)
		p.racer(seat)
		p.number(seat, typeface.New(29*iconScale), 16)
	})
}

// racer is a frog that is mostly belly, to carry a number.
func (p pen) racer(seat games.Seat) {
	body := racerPaints[seat]
	p.Oval(ink, 0, 4.5, 18, 16)
	for _, side := range []float64{-1, 1} {
		p.Disc(ink, side*11, -11.5, 8)
		p.Oval(body.Shaded(), side*14, 16.5, 6, 3)
	}
	p.Oval(body, 0, 4.5, 16.5, 14.5)
	for _, side := range []float64{-1, 1} {
		p.Disc(body, side*11, -11.5, 6.8)
		p.Disc(white, side*11, -12, 4.8)
		p.Disc(ink, side*10.5, -12.5, 2.6)
	}
}

func (p pen) number(seat games.Seat, face *typeface.Face, baseline float64) {
	p.Text(ink, face, strconv.Itoa(int(seat)+1), sketch.Middle, 0, baseline)
}
