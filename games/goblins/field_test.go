package goblins

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
)

func inRuins(t testing.TB, beat time.Duration, seed uint64) State {
	t.Helper()
	state, err := Game{BeatLength: beat, Ruins: true}.Start(seed)
	if err != nil {
		t.Fatal(err)
	}
	return state.(State)
}

func TestAWallStopsOrTurnsAStep(t *testing.T) {
	var field Field
	field.Build(middleOf(1, 2))
	for name, c := range map[string]struct{ from, step, want Point }{
		"head on":        {middleOf(2, 2), Point{-Cell, 0}, Point{}},
		"over the edge":  {middleOf(Columns, 2), Point{Cell, 0}, Point{}},
		"from further":   {Point{1700, 1500}, Point{-500, 0}, Point{-200, 0}},
		"already closer": {Point{1200, 1500}, Point{-100, 0}, Point{}},
		"at a slant":     {middleOf(2, 2), Point{-400, 300}, Point{0, 300}},
		"at its corner":  {Point{1100, 900}, Point{-400, 300}, Point{-400, 0}},
		"walking away":   {middleOf(2, 2), Point{Cell, 0}, Point{Cell, 0}},
	} {
		if got := field.Allow(Body{Centre: c.from, Vector: c.step}); got != c.want {
			t.Errorf("%s: the step is %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyAGhostIsEverInsideAWall(t *testing.T) {
	chance, haunted := rand.New(rand.NewPCG(1, 2)), false
	for _, beat := range testBeats {
		for seed := range uint64(40) {
			state := inRuins(t, beat, seed)
			state.level = chance.IntN(Levels)
			state.beginLevel(state.professor.Centre)
			for ; !state.Outcome().Over; state = play(t, state, moves[chance.IntN(len(moves))]) {
				things := []Thing{state.professor, state.diamond}
				for _, pickup := range state.pickups {
					things = append(things, pickup)
				}
				for _, goblin := range state.goblins {
					things = append(things, goblin)
				}
				for _, thing := range things {
					_, ghost := thing.(*Ghost)
					inside := state.field.Wall(thing.Circle().Centre)
					if haunted = haunted || inside; inside && !ghost {
						t.Fatalf("beat %v, seed %d: %+v is in a wall", beat, seed, thing)
					}
				}
			}
		}
	}
	if !haunted {
		t.Error("no ghost went through a wall")
	}
}

// laidOut is an open field with pickups in a row to the professor's right.
func laidOut(t *testing.T, kinds ...PickupKind) State {
	t.Helper()
	state := inRuins(t, time.Second, 1)
	state.field, state.goblins, state.pickups = Field{}, nil, nil
	state.diamond = Diamond{Body: Body{Centre: middleOf(1, 1)}, Home: middleOf(1, 1)}
	for i, kind := range kinds {
		state.pickups = append(state.pickups, Pickup{Body{Centre: middleOf(7+i, 5), Radius: diamondRadius}, kind})
	}
	return state
}

func TestCoinsScoreAndTheNewsGoesAway(t *testing.T) {
	state := laidOut(t, Coin, Coin)
	for beat, want := range []News{{TookCoin, 20}, {TookLastCoin, 100}, {TookLastCoin, 100}, {}} {
		state = play(t, state, games.Right)
		if news, fresh := state.News(); fresh != (want != News{}) || fresh && news != want {
			t.Errorf("beat %d has %+v, %t, want %+v", beat+1, news, fresh, want)
		}
	}
	if state.Outcome().Score != 120 || len(state.Pickups()) != 0 {
		t.Errorf("the score is %d, and %v are left", state.Outcome().Score, state.Pickups())
	}
}

func TestASnowflakeHoldsTheGoblinsForFourSeconds(t *testing.T) {
	state := laidOut(t, Snowflake)
	state.goblins = []Goblin{&Chaser{Body: Body{Centre: middleOf(2, 2)}, Speed: 400}}
	state = play(t, state, games.Right)
	frozenAt := state.goblins[0].Circle().Centre
	for second := 1; second <= 5; second++ {
		state = play(t, state, games.Stop)
		if moved := state.goblins[0].Circle().Centre != frozenAt; moved != (second == 5) {
			t.Errorf("in second %d, moved = %t", second, moved)
		}
	}
}
