package glicko_test

import (
	"math"
	"testing"

	"github.com/clubcade/clubcade/internal/club/glicko"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := glicko.Rating{Points: 1500, Deviation: 200, Volatility: 0.06}.After(
		glicko.Game{Opponent: glicko.Rating{Points: 1400, Deviation: 30}, Score: 1},
		glicko.Game{Opponent: glicko.Rating{Points: 1550, Deviation: 100}},
		glicko.Game{Opponent: glicko.Rating{Points: 1700, Deviation: 300}},
	)
	if math.Abs(got.Points-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestOneGameBetweenNewcomers(t *testing.T) {
	for score, want := range map[float64]int{1: 1662, 0.5: 1500, 0: 1338} {
		got := glicko.Newcomer().After(glicko.Game{Opponent: glicko.Newcomer(), Score: score})
		if got.Whole() != want || !got.Provisional() {
			t.Errorf("scoring %v gives %+v, want a provisional %d", score, got, want)
		}
	}
}

func TestDeviationSettlesAndNeverPassesANewcomers(t *testing.T) {
	regular := glicko.Newcomer()
	for game := range 1000 {
		regular = regular.After(glicko.Game{Opponent: regular, Score: float64(game % 2)})
		if game == 15 && regular.Provisional() {
			t.Errorf("still provisional after 16 even games: %+v", regular)
		}
	}
	if regular.Deviation < 55 || regular.Deviation > 65 {
		t.Errorf("a regular's deviation is %v, want about 60", regular.Deviation)
	}
	foregone := glicko.Game{Opponent: glicko.Rating{Points: 4000, Deviation: 60}}
	if got := glicko.Newcomer().After(foregone).Deviation; got != 350 {
		t.Errorf("after a game that says nothing the deviation is %v, want 350", got)
	}
}

func TestEachPeriodAwayAddsTheVolatility(t *testing.T) {
	// In Glickman's worked example, a period takes φ from 1.1513 to 1.152862 before its games count.
	example := glicko.Rating{Points: 1500, Deviation: 200, Volatility: 0.05999}
	if got := example.Away(1).Deviation / 173.7178; math.Abs(got-1.152862) > 0.00001 {
		t.Errorf("φ is %v, want 1.152862", got)
	}
	regular := glicko.Rating{Points: 1700, Deviation: 60, Volatility: 0.06}
	for periods, want := range map[int]float64{-3: 60, 0: 60, 12: 70.03, 52: 96.17, 5000: 350} {
		if got := regular.Away(periods); math.Abs(got.Deviation-want) > 0.01 || got.Points != 1700 || got.Volatility != 0.06 {
			t.Errorf("after %d periods: %+v, want only the deviation changed, to %v", periods, got, want)
		}
	}
}
