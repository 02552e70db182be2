// Package glicko rates players by Mark Glickman's Glicko-2 system.
//
// The club makes each game a rating period of its own. Every period adds the
// volatility to the deviation before the game takes some away, so a regular's
// deviation settles near 60 and their rating never freezes. It is capped at a
// newcomer's. Each whole week between a player's games is a period away.
package glicko

import "math"

// Rating is what is known of a player's strength.
type Rating struct {
	Points float64
	// Deviation is the uncertainty in Points.
	Deviation float64
	// Volatility is how erratic the player's results are.
	Volatility float64
}

// Game is one game from a player's side. Score is 1, ½ or 0.
type Game struct {
	Opponent Rating
	Score    float64
}

const (
	centre       = 1500
	maxDeviation = 350
	// settledDeviation is reached after a dozen or so even games.
	settledDeviation = 110
	// scale converts points to the units in which the formulas are written.
	scale = 173.7178
	// tau limits how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// Newcomer is the rating of a player who has not played.
func Newcomer() Rating { return Rating{Points: centre, Deviation: maxDeviation, Volatility: 0.06} }

// Whole is the rating as it is shown.
func (r Rating) Whole() int { return int(math.Round(r.Points)) }

// Provisional is true while the rating rests on too few games to be trusted.
func (r Rating) Provisional() bool { return r.Deviation > settledDeviation }

// Away returns the rating after some periods without a game. Each adds the
// volatility to the deviation, as in step 6 of Glickman's example.
func (r Rating) Away(periods int) Rating {
	if periods > 0 {
		r.Deviation = min(math.Sqrt(square(r.Deviation)+float64(periods)*square(scale*r.Volatility)), maxDeviation)
	}
	return r
}

// After returns the rating after a period of one or more games.
func (r Rating) After(first Game, more ...Game) Rating {
	var information, surprise float64
	for _, game := range append([]Game{first}, more...) {
		weight := 1 / math.Sqrt(1+3*square(game.Opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Points-game.Opponent.Points)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	variance := 1 / (1/(square(r.Deviation/scale)+square(volatility)) + information)
	return Rating{
		Points:     r.Points + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), maxDeviation),
		Volatility: volatility,
	}
}

// nextVolatility finds the likeliest volatility, by the Illinois method on the
// logarithm of its square.
func (r Rating) nextVolatility(gameVariance, improvement float64) float64 {
	start, spread := math.Log(square(r.Volatility)), square(r.Deviation/scale)+gameVariance
	excess := square(improvement) - spread
	slope := func(x float64) float64 {
		grown := math.Exp(x)
		return grown*(excess-grown)/(2*square(spread+grown)) - (x-start)/square(tau)
	}

	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for slope(b) < 0 {
			b -= tau
		}
	}
	for slopeA, slopeB := slope(a), slope(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*slopeA/(slopeB-slopeA)
		slopeC := slope(c)
		if slopeC*slopeB <= 0 {
			a, slopeA = b, slopeB
		} else {
			slopeA /= 2
		}
		b, slopeB = c, slopeC
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
