package tournament

import (
	"fmt"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unrated(string) float64 { return 0 }

// lobby holds players A, B, C and so on through Unicode.
func lobby(t testing.TB, format Format, rounds, players int) *Tournament {
	tournament, err := New(format, rounds)
	must(t, err)
	for i := range players {
		must(t, tournament.Join(string(rune('A'+i))))
	}
	return tournament
}

func started(t testing.TB, format Format, rounds, players int) *Tournament {
	tournament := lobby(t, format, rounds, players)
	must(t, tournament.Start(unrated))
	return tournament
}

func playRound(tournament *Tournament, results ...Result) {
	for i, table := range tournament.Pending() {
		tournament.Report(table.Serial, results[i%len(results)])
	}
	tournament.Advance()
}

func wantPending(t *testing.T, tournament *Tournament, want string) {
	t.Helper()
	var got []string
	for _, table := range tournament.Pending() {
		got = append(got, table.First+table.Second)
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("pending: %v, want %s", got, want)
	}
}

func wantRanks(t *testing.T, tournament *Tournament, want string) {
	t.Helper()
	var got []string
	for _, standing := range tournament.Standings() {
		got = append(got, fmt.Sprint(standing.Rank, standing.ID))
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("ranks: %v, want %s", got, want)
	}
}

func wantRefusal(t *testing.T, tournament *Tournament, want string, call func() error) {
	t.Helper()
	if err := attempt(t, tournament, call); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestNewRefusesBadOptions(t *testing.T) {
	for format, rounds := range map[Format]int{"ladder": 0, Swiss: -1, Knockout: 3} {
		if _, err := New(format, rounds); err == nil {
			t.Errorf("New(%q, %d) was accepted", format, rounds)
		}
	}
}

func TestRefusalsInEachPhase(t *testing.T) {
	cup := lobby(t, Knockout, 0, 1)
	wantRefusal(t, cup, "at least 2", func() error { return cup.Start(unrated) })
	wantRefusal(t, cup, "already joined", func() error { return cup.Join("A") })
	wantRefusal(t, cup, "not joined", func() error { return cup.Leave("B") })
	wantRefusal(t, cup, "not started", cup.Pause)

	cup = started(t, Knockout, 0, 3)
	wantRefusal(t, cup, "already started", func() error { return cup.Start(unrated) })
	wantRefusal(t, cup, "late entries", func() error { return cup.Join("D") })
	wantRefusal(t, cup, "not paused", cup.Resume)
	wantRefusal(t, cup, "bye", func() error { return cup.Correct(1, 1, SecondWon) })
	wantRefusal(t, cup, "draw", func() error { return cup.Correct(1, 2, Drawn) })
	wantRefusal(t, cup, "Choose a result", func() error { return cup.Correct(1, 2, Pending) })
	wantRefusal(t, cup, "no table 3 in round 1", func() error { return cup.Correct(1, 3, FirstWon) })

	serial := cup.Pending()[0].Serial
	must(t, cup.Cancel())
	wantRefusal(t, cup, "over", cup.Cancel)
	wantRefusal(t, cup, "cancelled", func() error { return cup.Correct(1, 2, FirstWon) })
	if cup.Report(serial, FirstWon) || cup.Advance() || len(cup.Pending()) > 0 {
		t.Error("a cancelled tournament goes on")
	}

	for format, limit := range map[Format]int{RoundRobin: 64, Swiss: 256, Knockout: 256} {
		full := lobby(t, format, 0, limit)
		wantRefusal(t, full, "full", func() error { return full.Join("late") })
	}
}

func TestSeedsFollowRatingThenJoining(t *testing.T) {
	cup := lobby(t, Knockout, 0, 5)
	must(t, cup.Leave("B"))
	wantRanks(t, cup, "1A 2C 3D 4E")
	before := cup.Seed("D")
	must(t, cup.Start(func(id string) float64 { return map[string]float64{"D": 9, "A": -1}[id] }))
	wantPending(t, cup, "DA CE")
	if before != 0 || cup.Seed("D") != 1 {
		t.Errorf("D's seed went from %d to %d, want 0 to 1", before, cup.Seed("D"))
	}
}

func TestSwissRounds(t *testing.T) {
	for _, test := range []struct{ players, asked, want int }{{2, 0, 1}, {8, 0, 3}, {9, 0, 4}, {8, 5, 5}, {4, 9, 3}, {5, 9, 5}} {
		if got := started(t, Swiss, test.asked, test.players).Rounds; got != test.want {
			t.Errorf("%+v: got %d rounds", test, got)
		}
	}
}

func TestSwissTakesALateEntryDuringAPause(t *testing.T) {
	swiss := started(t, Swiss, 2, 3)
	must(t, swiss.Pause())
	must(t, swiss.Join("D"))
	playRound(swiss, FirstWon)
	wantPending(t, swiss, "")
	must(t, swiss.Resume())
	swiss.Advance()
	wantPending(t, swiss, "CA BD")
	wantRefusal(t, swiss, "last round", func() error { return swiss.Join("E") })
}

func TestSwissEndsWhenOnlyARematchIsLeft(t *testing.T) {
	swiss := started(t, Swiss, 3, 4)
	must(t, swiss.Leave("B"))
	must(t, swiss.Leave("D"))
	playRound(swiss, Drawn)
	if swiss.Phase != Finished || swiss.Rounds != 1 {
		t.Errorf("%s after %d rounds", swiss.Phase, swiss.Rounds)
	}
}

func TestASecondNoShowDropsAPlayer(t *testing.T) {
	league := started(t, RoundRobin, 0, 4)
	league.Report(league.Pending()[0].Serial, SecondWon, "A")
	playRound(league, Drawn)
	wantPending(t, league, "DC AB")
	league.Report(league.Pending()[1].Serial, SecondWon, "A")
	playRound(league, Drawn)
	wantPending(t, league, "BD")
	if last := league.table(3, 2); last.Result != FirstWon || !last.Forfeit || !league.isOut("A") {
		t.Errorf("A's last table is %+v", last)
	}
}

func TestSonnebornBergerBreaksATieInARoundRobin(t *testing.T) {
	league := started(t, RoundRobin, 0, 4)
	playRound(league, FirstWon, FirstWon)  // A beats D, B beats C
	playRound(league, FirstWon, SecondWon) // D beats C, B beats A
	playRound(league, SecondWon, FirstWon) // D beats B, C beats A
	wantRanks(t, league, "1D 2B 3A 4C")
	must(t, league.Correct(1, 2, Drawn))
	wantRanks(t, league, "1D 2B 2C 4A") // B and C drew, and each beat A
}

func TestBuchholzBreaksATieInASwiss(t *testing.T) {
	swiss := started(t, Swiss, 2, 4)
	playRound(swiss, SecondWon, FirstWon) // C beats A, D beats B
	wantPending(t, swiss, "CD BA")
	playRound(swiss, FirstWon, Drawn)
	wantRanks(t, swiss, "1C 2D 3A 4B")
	if a, b := swiss.Standings()[2], swiss.Standings()[3]; a.Buchholz != 2.5 || b.Buchholz != 1.5 || a.SonnebornBerger != 0.25 {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestKnockoutTieBreaks(t *testing.T) {
	cup := started(t, Knockout, 0, 8)
	wantPending(t, cup, "AH DE BG CF")
	playRound(cup, Drawn, Drawn, SecondWon, NeitherWon)
	wantPending(t, cup, "AH DE")
	playRound(cup, SecondWon, Drawn)
	wantPending(t, cup, "HD GC")
	playRound(cup, Drawn, NeitherWon)
	playRound(cup, Drawn)
	wantPending(t, cup, "DC")
	playRound(cup, FirstWon)
	wantRanks(t, cup, "1D 2C 3G 3H 5A 5B 5E 5F")
}

func TestKnockoutCorrections(t *testing.T) {
	cup := started(t, Knockout, 0, 4)
	playRound(cup, FirstWon)
	stale := cup.Pending()[0].Serial
	must(t, cup.Correct(1, 2, SecondWon))
	wantPending(t, cup, "AC")
	if cup.Report(stale, FirstWon) {
		t.Error("the game with the wrong player counted")
	}
	for _, result := range []Result{Drawn, FirstWon} {
		playRound(cup, result)
		wantRefusal(t, cup, "has been played", func() error { return cup.Correct(1, 2, FirstWon) })
	}
	must(t, cup.Correct(2, 1, SecondWon))
	wantRanks(t, cup, "1C 2A 3B 3D")
}

func BenchmarkWholeSwissOf256(b *testing.B) {
	for b.Loop() {
		swiss := started(b, Swiss, 0, 256)
		for swiss.Phase == Running {
			playRound(swiss, FirstWon, Drawn, SecondWon)
		}
	}
}
