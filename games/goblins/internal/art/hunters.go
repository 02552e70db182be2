package art

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// A player is known by a number. These only back it up, and are all light enough for dark ink.
var playerPaints = [hunt.MaxPlayers]paint{white, diamondBlue, plainOrange, slyPurple, rose, skin}

// digits has the joints of one stroke for each player's number, about the origin.
var digits = [hunt.MaxPlayers][]float64{
	{-13, -15, 3, -27, 3, 27},
	{-16, -17, -8, -27, 8, -27, 16, -18, 14, -6, -16, 27, 17, 27},
	{-15, -27, 15, -27, -2, -5, 10, -2, 17, 10, 12, 23, 0, 27, -16, 22},
	{9, 27, 9, -27, -20, 12, 20, 12},
	{15, -27, -12, -27, -14, -4, 6, -5, 17, 6, 15, 20, 3, 27, -15, 24},
	{10, -27, -6, -18, -16, 4, -14, 20, 0, 28, 14, 21, 16, 7, 4, -3, -14, 3},
}

// number writes a seat's number about a place. At a scale of 1 it is 66 pixels high.
func number(p sketch.Pen, seat games.Seat, x, y, scale float64) {
	var joints []float64
	for i, length := range digits[seat] {
		joints = append(joints, []float64{x, y}[i%2]+length*scale)
	}
	p.Line(ink, 13*scale, joints...)
}

// Hunter draws a head with pointed ears, and its player's number for a face.
func Hunter(seat games.Seat) func(sketch.Pen) {
	return func(p sketch.Pen) {
		tile(p, night)
		head(p, playerPaints[seat], 64, 70, 53)
		number(p, seat, 64, 70, 1.15)
	}
}

// Heap is several goblins, one on top of another.
func Heap(p sketch.Pen) {
	tile(p, night)
	for i, at := range [][2]float64{{64, 38}, {34, 94}, {94, 94}} {
		head(p, playerPaints[i], at[0], at[1], 28)
		p.Oval(ink, at[0]-11, at[1], 6, 9)
		p.Oval(ink, at[0]+11, at[1], 6, 9)
	}
}

// Huddle is two goblins side by side, on a light tile, to be told from a Heap.
func Huddle(p sketch.Pen) {
	tile(p, white)
	for _, x := range []float64{34, 94} {
		head(p, night, x, 68, 29)
		p.Oval(white, x-11, 68, 6, 9)
		p.Oval(white, x+11, 68, 6, 9)
	}
}

func head(p sketch.Pen, c paint, x, y, radius float64) {
	for _, side := range []float64{-radius, radius} {
		p.Polygon(c, x+0.95*side, y, x+1.1*side, y-1.22*radius, x+0.2*side, y-0.9*radius)
	}
	p.Disc(c, x, y, radius)
}
