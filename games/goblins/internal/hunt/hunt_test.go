package hunt

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

func start(t *testing.T, players int, seed uint64) State {
	state, err := Game{Players: players, BeatLength: time.Second}.Start(seed)
	if err != nil {
		t.Fatal(err)
	}
	return state.(State)
}

func play(t *testing.T, s State, seat games.Seat, move games.Move) State {
	next, err := s.Play(seat, move)
	if err != nil {
		t.Fatal(err)
	}
	return next.(State)
}

// beatOf plays a key for each of the first seats, and lets the rest wait.
func beatOf(t *testing.T, s State, pressed ...games.Move) State {
	for seat := range s.Players() {
		move := games.Wait
		if seat < len(pressed) {
			move = pressed[seat]
		}
		s = play(t, s, games.Seat(seat), move)
	}
	return s
}

func at(column, row int) goblins.Point { return grid.MiddleOf((row-1)*goblins.Columns + column - 1) }

// chasing is an open field with the first seat as the professor at 5,5, and the diamond at 8,5.
func chasing(t *testing.T, hunters ...goblins.Point) State {
	s := start(t, len(hunters)+1, 1)
	layout := goblins.Layout{Professor: at(5, 5), Diamond: at(8, 5)}
	for i, place := range hunters {
		layout.Goblins = append(layout.Goblins, &Hunter{Body: goblins.Walker(place), Seat: games.Seat(i + 1)})
	}
	s.professor, s.phase, s.phaseLeft, s.chase = games.First, Chasing, diamondStay, s.game.solo().Arrange(layout)
	return s
}

func wantScores(t *testing.T, s State, want ...int) {
	t.Helper()
	if got := s.Scores(); !slices.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}

func TestContract(t *testing.T) { gametest.Run(t, Game{Players: 3, BeatLength: time.Second}) }

func TestGolden(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int) {
		gametest.Golden(t, Game{Players: players, BeatLength: time.Second}, fmt.Sprintf("testdata/%d.jsonl", players))
	})
}

func TestAGroupOfTheWrongSizeIsRefused(t *testing.T) {
	for _, players := range []int{-1, 1, 7} {
		if _, err := (Game{Players: players, BeatLength: time.Second}).Start(0); err == nil {
			t.Errorf("%d can play", players)
		}
	}
}

func TestACatchIsSharedByAllWhoReachHimInThatBeat(t *testing.T) {
	// He walks into the first, who is sooner there than the second. The third is a cell short.
	s := beatOf(t, chasing(t, at(6, 5), at(6, 4), at(6, 7)), games.Right, games.Left, games.Down, games.Up)
	wantScores(t, s, 0, 30, 30, 0)
}

func TestAHunterCannotSitOnTheDiamond(t *testing.T) {
	s := beatOf(t, chasing(t, at(9, 5)), games.Right, games.Left)
	s = beatOf(t, beatOf(t, s))
	wantScores(t, s, DiamondPoints, 0)
}

func TestTheDiamondLeavesARingOfHunters(t *testing.T) {
	s := chasing(t, at(7, 5), at(9, 5), at(8, 4), at(8, 6))
	for range diamondStay / time.Second {
		s = beatOf(t, s, games.Stop)
	}
	if s.phase != Chasing || s.chase.Diamond().Home == at(8, 5) {
		t.Errorf("in phase %d the diamond is at %v", s.phase, s.chase.Diamond().Home)
	}
}

func TestAnAbsentProfessorGivesNoPointsAndIsSoonSkipped(t *testing.T) {
	s := start(t, 3, 1)
	absent, beats := s.professor, 0
	for ; s.turn == 1; beats++ {
		pressed := []games.Move{Computer(s, 0, 1), Computer(s, 1, 1), Computer(s, 2, 1)}
		pressed[absent] = games.Wait
		s = beatOf(t, s, pressed...)
	}
	want := make([]int, 3)
	want[absent] = -120
	wantScores(t, s, want...)
	if beats != 12 {
		t.Errorf("his turn took %d s, want 12", beats)
	}
}

func TestAProfessorWhoLeavesInAChaseIsCaughtOnlyOnce(t *testing.T) {
	s := beatOf(t, chasing(t, at(5, 6)), games.Wait, games.Up)
	for s.turn == 1 {
		s = beatOf(t, s, games.Wait, Computer(s, 1, 1))
	}
	wantScores(t, s, -25*forfeitPerSecond, CatchPoints)
}

func TestNoOneWinsAHuntThatNoOnePlays(t *testing.T) {
	s := start(t, 4, 1)
	for !s.over {
		s = beatOf(t, s)
	}
	if winners := games.Winners(s); winners != nil {
		t.Errorf("%v won", winners)
	}
}

func TestEveryoneIsTheProfessorOnceWhateverTheOrderOfMoves(t *testing.T) {
	forEachSize(t, func(t *testing.T, players int) {
		s, chance := start(t, players, 7), rand.New(rand.NewPCG(1, 2))
		turnOf := map[games.Seat]int{}
		for !s.over {
			turnOf[s.professor] = s.turn
			shuffled, pressed := s, make([]games.Move, players)
			for _, seat := range chance.Perm(players) {
				pressed[seat] = Computer(shuffled, games.Seat(seat), 3)
				if pressed[seat] != Computer(s, games.Seat(seat), 3) {
					t.Fatal("the computer looks at what others have pressed")
				}
				shuffled = play(t, shuffled, games.Seat(seat), pressed[seat])
			}
			if s = beatOf(t, s, pressed...); !reflect.DeepEqual(s, shuffled) {
				t.Fatalf("the order of %v matters", pressed)
			}
		}
		if len(turnOf) != players || s.turn != players {
			t.Errorf("the professors' turns were %v", turnOf)
		}
	})
}
