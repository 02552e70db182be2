package sketch

import "math"

// Snore floats a Z up from a sleeper.
func (p Pen) Snore(x, y, seconds float64) {
	_, rise := math.Modf(seconds)
	size := 2 + 3*rise
	x, y = x+8*rise, y-12*rise
	p.Line(White, 2, x-size, y-size, x+size, y-size, x-size, y+size, x+size, y+size)
}

// SeeStars circles a dazed head with stars.
func (p Pen) SeeStars(x, y, seconds float64) {
	for i := range 3 {
		sin, cos := math.Sincos(5*seconds + float64(i)*2*math.Pi/3)
		p.Star(Gold, x+15*cos, y+5*sin, 6)
	}
}

// Swing goes between -1 and 1, so many times a second.
func Swing(seconds, perSecond float64) float64 { return math.Sin(2 * math.Pi * perSecond * seconds) }
