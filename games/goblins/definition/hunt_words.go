package definition

import (
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/phrase"
)

// idleWarning is how long before a forfeit the professor is warned.
const idleWarning = 4 * time.Second

func huntNote(state hunt.State) phrase.Phrase {
	if state.Outcome().Over {
		return book.Say("hunt-over")
	}
	return book.Say("hunt-note", phrase.Number("turn", state.Turn()), phrase.Number("turns", state.Players()),
		seconds(state.TurnLeft()), phrase.With("status", huntStatus(state, seatSymbol)))
}

// huntStatus says what is going on. A picture's font has no emoji, so the caller says how to name a seat.
func huntStatus(state hunt.State, name func(games.Seat) phrase.Phrase) phrase.Phrase {
	professor, award := phrase.With("player", name(state.Professor())), state.Award()
	switch state.Phase() {
	case hunt.Announcing:
		return book.Say("hunt-announcing", professor, seconds(state.PhaseLeft()))
	case hunt.Restarting:
		return book.Say("hunt-restarting", seconds(state.PhaseLeft()))
	case hunt.Waiting:
		return book.Say("hunt-waiting", professor, seconds(state.PatienceLeft()))
	case hunt.Caught:
		return catchInWords(award, name)
	case hunt.TookDiamond:
		return book.Say("hunt-took-diamond", professor, phrase.Number("points", award.Points))
	case hunt.OutOfTime:
		return book.Say("hunt-out-of-time", professor)
	case hunt.Forfeited:
		return book.Say("hunt-forfeited", professor, phrase.Number("points", -award.Points))
	}
	if state.PatienceLeft() <= idleWarning {
		return book.Say("hunt-idle", professor, seconds(state.PatienceLeft()))
	}
	return book.Say("hunt-chasing", seconds(state.PhaseLeft()))
}

func catchInWords(award hunt.Award, name func(games.Seat) phrase.Phrase) phrase.Phrase {
	if len(award.Seats) == 0 {
		return book.Say("hunt-caught-wild")
	}
	var names []phrase.Phrase
	for _, seat := range award.Seats {
		names = append(names, name(seat))
	}
	return book.Say("hunt-caught", phrase.Number("count", len(names)), phrase.With("players", phrase.Join(", ", names...)), phrase.Number("points", award.Points))
}

func playerNumber(seat games.Seat) phrase.Arg { return phrase.Number("number", int(seat)+1) }

// describeHunt is heard by everyone, so it gives each player a bearing of their own.
func describeHunt(state hunt.State) phrase.Phrase {
	if state.Outcome().Over {
		return book.Say("ended", phrase.With("status", book.Say("hunt-over")))
	}
	chase := state.Chase()
	professor := chase.Professor()
	column, row := professor.Centre.Square()
	all := []phrase.Phrase{book.Say("hunt-professor-at", playerNumber(state.Professor()), phrase.Number("column", column), phrase.Number("row", row),
		phrase.With("where", bearingOf(chase.Diamond(), professor)))}
	if walls, found := wallsInLine(chase.Field(), professor.Centre, earshot); found {
		all = append(all, book.Say("hunt-walls", walls))
	}
	for _, goblin := range chase.Goblins() {
		hunter, ok := goblin.(*hunt.Hunter)
		if !ok {
			all = append(all, book.Say("hunt-wild-at", phrase.With("where", bearingOf(goblin, professor))))
			continue
		}
		all = append(all, book.Say("hunt-hunter-at", playerNumber(hunter.Seat), phrase.With("where", bearingOf(professor, hunter))))
		if walls, found := wallsInLine(chase.Field(), hunter.Centre, 1); found {
			all = append(all, book.Say("hunt-hunter-walls", playerNumber(hunter.Seat), walls))
		}
	}
	return phrase.Join(" ", all...)
}

func huntCaption(state hunt.State) arcade.Caption {
	turn := book.Say("film-turn", phrase.Number("turn", state.Turn()), phrase.Number("turns", state.Players()), seconds(state.TurnLeft()))
	switch phase := state.Phase(); {
	case state.Outcome().Over:
		return arcade.Caption{} // The host names the winners.
	case phase == hunt.Caught, phase == hunt.TookDiamond:
		inWords := func(seat games.Seat) phrase.Phrase { return book.Say("hunt-player", playerNumber(seat)) }
		return arcade.Caption{Left: huntStatus(state, inWords), Right: turn}
	default:
		return arcade.Caption{Left: book.Say("film-professor", playerNumber(state.Professor())), Right: turn}
	}
}
