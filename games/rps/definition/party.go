package definition

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps/internal/party"
	"github.com/clubcade/clubcade/phrase"
)

const (
	barWidth = 8
	// mostBars leaves room for the totals, however long the club's list is.
	mostBars = 5
)

// Party is the definition of the game for a whole room.
var Party = &arcade.Definition{
	Name:      "rps-party",
	Summary:   book.Say("party.summary"),
	HowToPlay: book.Say("party.how-to-play"),
	Rules:     phrase.Join(" ", book.Say("party.rules"), book.Say("rules")),
	Key:       key[:3],
	Icons:     Game.Icons,
	Seats:     arcade.Seats{Min: party.MinPlayers, Max: party.MaxPlayers},
	Party:     arcade.Party{Of: "rps", Round: 20 * time.Second},
	Options:   []arcade.Option{{Name: "rounds", Help: book.Say("party.option.rounds"), Min: 1, Max: party.MaxRounds, Default: 5}},
	Revision:  1,
	New: func(setup arcade.Setup) (games.Game, error) {
		return party.Game{Players: setup.Players, Rounds: setup.Options["rounds"], Moves: setup.Moves}, nil
	},
	View:      arcade.Typed(partyView),
	SeatView:  func(state games.State, seat games.Seat) arcade.View { return ownPicks(state.(party.State), seat) },
	ParseMove: parsePick,
	Echo:      func(move games.Move) phrase.Phrase { return secret(string(move)) },
}

func parsePick(state games.State, typed string) (games.Move, error) {
	list := state.(party.State).Game().Moves
	pick, err := list.Find(typed)
	if err != nil {
		return "", err
	}
	return party.Spell(list[pick]), nil
}

func partyView(state party.State) arcade.View {
	view := arcade.View{Title: book.Say("party.title"), Buttons: moveButtons(state.Game().Moves, party.Spell)}
	var lines []phrase.Phrase
	if !state.Outcome().Over {
		picked, playing := state.Progress()
		lines = append(lines, book.Say("party.progress", phrase.Number("round", state.Played()+1), phrase.Number("rounds", state.Game().Rounds),
			phrase.Number("picked", picked), phrase.Number("players", playing)))
	}
	view.Note = phrase.Join("\n", append(lines, bars(state)...)...)
	for _, score := range state.Scores() {
		view.Sides = append(view.Sides, book.Say("party.points", phrase.Number("count", score)))
	}
	return view
}

// bars shows what the crowd picked in the last round, the favourite first.
func bars(state party.State) []phrase.Phrase {
	if state.Played() == 0 {
		return nil
	}
	round := phrase.Number("round", state.Played())
	tallies := slices.DeleteFunc(state.Tallies(), func(tally party.Tally) bool { return tally.Players == 0 })
	if len(tallies) == 0 {
		return []phrase.Phrase{book.Say("party.no-picks", round)}
	}
	slices.SortStableFunc(tallies, func(a, b party.Tally) int { return cmp.Compare(b.Players, a.Players) })
	lines := []phrase.Phrase{book.Say("party.picks", round)}
	for _, tally := range tallies[:min(len(tallies), mostBars)] {
		filled := max(1, barWidth*tally.Players/tallies[0].Players)
		lines = append(lines, book.Say("party.bar", phrase.Text("bar", strings.Repeat("█", filled)+strings.Repeat("░", barWidth-filled)),
			phrase.Number("players", tally.Players), pictured("move", tally.Move), phrase.Number("points", tally.Points)))
	}
	if len(tallies) > mostBars {
		lines = append(lines, book.Say("party.more-moves", phrase.Number("count", len(tallies)-mostBars)))
	}
	return lines
}

func ownPicks(state party.State, seat games.Seat) arcade.View {
	var lines []phrase.Phrase
	if tally, picked := state.Revealed(seat); picked {
		lines = append(lines, book.Say("party.you-scored", phrase.Number("round", state.Played()), pictured("move", tally.Move), phrase.Number("count", tally.Points)))
	}
	if move, picked := state.Secret(seat); picked {
		lines = append(lines, secret(move))
	} else if !state.Outcome().Over {
		lines = append(lines, book.Say("party.not-picked"))
	}
	return arcade.View{Title: book.Say("party.title"), Note: phrase.Join("\n", lines...)}
}

func secret(move string) phrase.Phrase { return book.Say("party.you-picked", pictured("move", move)) }
