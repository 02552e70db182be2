package party_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/rps/internal/party"
)

func TestItKeepsTheContract(t *testing.T) {
	game := party.Game{Players: 7, Rounds: 5, Moves: rps.List{"rock", "paper", "scissors", "Spock", "lizard"}}
	gametest.Run(t, game)
	gametest.Golden(t, game, "testdata/seven-players.jsonl")
}

func TestAPickScoresForEachPlayerThatItBeats(t *testing.T) {
	for name, c := range map[string]struct {
		list    rps.List
		picks   []games.Move
		scores  []int
		winners []games.Seat
	}{
		"a crowd":                   {rps.Classic(), []games.Move{"rock", "rock", "rock", "paper", "scissors"}, []int{1, 1, 1, 3, 1}, []games.Seat{3}},
		"a pass gives nothing":      {rps.Classic(), []games.Move{games.Wait, "rock", "paper"}, []int{0, 0, 1}, []games.Seat{2}},
		"a tie is shared":           {rps.Classic(), []games.Move{"rock", "paper", "paper"}, []int{0, 1, 1}, []games.Seat{1, 2}},
		"no one scores":             {rps.Classic(), []games.Move{"rock", "rock"}, []int{0, 0}, nil},
		"a move that is named wait": {rps.List{"go", "wait", "stop"}, []games.Move{"go", party.Spell("wait"), games.Wait}, []int{0, 1, 0}, []games.Seat{1}},
	} {
		var turns []games.Turn
		for seat, pick := range c.picks {
			turns = append(turns, games.Turn{Seat: games.Seat(seat), Move: pick})
		}
		state, err := games.Replay(party.Game{Players: len(turns), Rounds: 1, Moves: c.list}, 0, turns)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if scores, winners := state.(games.Scored).Scores(), games.Winners(state); !slices.Equal(scores, c.scores) || !slices.Equal(winners, c.winners) {
			t.Errorf("%s: scores %v and winners %v, want %v and %v", name, scores, winners, c.scores, c.winners)
		}
	}
}

// A shared win is split.
func TestNoSeatIsFavoured(t *testing.T) {
	for _, players := range []int{2, 3, 5, 8} {
		wins, total := make([]float64, players), 0.0
		for seed := range uint64(1000) {
			winners := games.Winners(play(t, players, randomTurns(players, seed)))
			for _, seat := range winners {
				wins[seat] += 1 / float64(len(winners))
				total += 1 / float64(len(winners))
			}
		}
		even := total / float64(players)
		least, most := slices.Min(wins)/even, slices.Max(wins)/even
		t.Logf("%d players: shares are %.2f to %.2f of even", players, least, most)
		if least < 0.75 || most > 1.25 {
			t.Errorf("%d players: wins by seat are %.0f", players, wins)
		}
	}
}

// In a full room 1,000 games are ten wins a seat, too few to tell bias from luck. This is exact.
func TestPlayersScoreTheSameInAnySeats(t *testing.T) {
	for seed := range uint64(20) {
		turns, moved := randomTurns(party.MaxPlayers, seed), rand.New(rand.NewPCG(seed, 2)).Perm(party.MaxPlayers)
		before := play(t, party.MaxPlayers, turns).Scores()
		for i, turn := range turns {
			turns[i].Seat = games.Seat(moved[turn.Seat])
		}
		after := play(t, party.MaxPlayers, turns).Scores()
		for seat, score := range before {
			if after[moved[seat]] != score {
				t.Fatalf("seed %d: %d points in seat %d, but %d in seat %d", seed, score, seat, after[moved[seat]], moved[seat])
			}
		}
	}
}

const rounds = 5

func randomTurns(players int, seed uint64) []games.Turn {
	list, chance := rps.Classic(), rand.New(rand.NewPCG(seed, 1))
	turns := make([]games.Turn, rounds*players)
	for i := range turns {
		turns[i] = games.Turn{Seat: games.Seat(i % players), Move: games.Move(list[list.Random(chance)])}
	}
	return turns
}

func play(t *testing.T, players int, turns []games.Turn) games.Scored {
	state, err := games.Replay(party.Game{Players: players, Rounds: rounds, Moves: rps.Classic()}, 0, turns)
	if err != nil {
		t.Fatal(err)
	}
	return state.(games.Scored)
}
