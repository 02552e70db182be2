package goblins

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestABodyWrapsRoundEveryEdge(t *testing.T) {
	for _, c := range []struct{ from, step, want Point }{
		{Point{100, 100}, Point{-300, 0}, Point{Width - 200, 100}},
		{Point{100, 100}, Point{0, -300}, Point{100, Height - 200}},
		{Point{Width - 1, Height - 1}, Point{1, 1}, Point{0, 0}},
	} {
		body := Body{Centre: c.from}
		body.SetDirection(c.step.X, c.step.Y)
		if body.Move(); body.Centre != c.want {
			t.Errorf("%v moved by %v is at %v, want %v", c.from, c.step, body.Centre, c.want)
		}
	}
}

func TestAnyTwoThingsMeasureAcrossTheEdge(t *testing.T) {
	professor := Professor{Body: Body{Centre: Point{100, 100}, Radius: 250}}
	corner := Body{Centre: Point{Width - 200, Height - 300}, Radius: 250}
	if got := professor.Dist(Chaser{Body: corner}); got != 500 {
		t.Errorf("Dist = %d, want 500", got)
	}
	if professor.Overlap(Diamond{Body: corner}) {
		t.Error("circles that share one point overlap")
	}
	if corner.Radius++; !(Interceptor{Body: corner}).Overlap(professor) {
		t.Error("circles that cross do not overlap")
	}
}

func TestFastBodiesCannotPassThroughEachOther(t *testing.T) {
	for name, c := range map[string]struct {
		a, aStep, b, bStep Point
		touch              bool
	}{
		"swapping places":        {Point{2000, 500}, Point{1000, 0}, Point{3000, 500}, Point{-1000, 0}, true},
		"swapping over the side": {Point{500, 500}, Point{-1000, 0}, Point{Width - 500, 500}, Point{1000, 0}, true},
		"swapping over the top":  {Point{500, 500}, Point{0, -1000}, Point{500, Height - 500}, Point{0, 1000}, true},
		"crossing":               {Point{1000, 3000}, Point{4000, 0}, Point{3000, 1000}, Point{0, 4000}, true},
		"the long way round":     {Point{500, 500}, Point{Width - 1000, 0}, Point{8000, 500}, Point{}, true},
		"grazing":                {Point{0, 500}, Point{4000, 0}, Point{2000, 998}, Point{}, true},
		"just missing":           {Point{0, 500}, Point{4000, 0}, Point{2000, 1000}, Point{}, false},
		"one after the other":    {Point{2000, 500}, Point{1000, 0}, Point{3000, 500}, Point{1000, 0}, false},
	} {
		a, b := Body{c.a, walkerRadius, c.aStep}, Body{c.b, walkerRadius, c.bStep}
		if touch := a.firstTouch(b) != never; touch != c.touch {
			t.Errorf("%s: touch = %t", name, touch)
		}
		a.Move()
		if b.Move(); a.Overlap(b) {
			t.Errorf("%s: they end up overlapping, so the case shows nothing", name)
		}
	}
}

func TestAnInterceptorArrivesInExactlyTMoves(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		moves := 1 + chance.IntN(12)
		gap := Point{1 + chance.IntN(300), chance.IntN(600) - 300}.scaled(moves, 1)
		goblin := Interceptor{Body: Body{Centre: Point{chance.IntN(Width), chance.IntN(Height)}}}
		professor := Body{Centre: goblin.Centre.Add(gap).wrapped(), Vector: Point{chance.IntN(2000) - 1000, chance.IntN(2000) - 1000}}

		goblin.Aim(professor, moves)
		for move := 1; move <= moves; move++ {
			goblin.Move()
			professor.Move()
			if met := goblin.Centre == professor.Centre; met != (move == moves) {
				t.Fatalf("after move %d of %d the goblin is at %v and the professor at %v", move, moves, goblin.Centre, professor.Centre)
			}
		}
	}
}

func TestAChaserFollowsAndAnInterceptorLeads(t *testing.T) {
	professor := Body{Centre: Point{1000, 4000}, Vector: Point{1000, 0}}
	start := Body{Centre: Point{5000, 2400}}
	chaser, interceptor := Chaser{start, 400}, Interceptor{start, 400}
	chaser.Observe(professor)
	interceptor.Observe(professor)
	if want := (Point{-371, 148}); chaser.Vector != want {
		t.Errorf("the chaser steps %v, want %v", chaser.Vector, want)
	}
	if want := (Point{0, 400}); interceptor.Vector != want {
		t.Errorf("the interceptor steps %v, want %v", interceptor.Vector, want)
	}
}

func TestTheDiamondHoversWithinItsCell(t *testing.T) {
	home := middleOf(3, 1)
	diamond := Diamond{Body: Body{Centre: home}, Home: home}
	for second, rise := range []int{0, hoverHeight, 0, -hoverHeight, 0} {
		diamond.hover(time.Duration(second) * time.Second)
		if diamond.Move(); diamond.Centre != (Point{home.X, home.Y - rise}) {
			t.Errorf("after %d s it is at %v, want %d above %v", second, diamond.Centre, rise, home)
		}
	}
}
