package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/games"
)

// shortestRound leaves time to read a message and press.
const shortestRound = 5 * time.Second

// Party is what a game for more than two may add to its definition.
type Party struct {
	// Of names the game that this is a group's version of. It then has no
	// command of its own, and /party offers it under that name.
	Of string
	// Round is for a game in which everyone moves once a round, in any order. When it has
	// passed, those who have not moved play [games.Wait], and stay in. The game need not list that move.
	Round time.Duration
	// Computer chooses the move of a seat that the computer fills. It takes no time,
	// looks at no one's secret, and depends on nothing but its arguments. The seed
	// is new for each move. Without it the computer moves at random.
	Computer func(state games.State, seat games.Seat, seed uint64) games.Move
}

// PartyName is the name under which /party offers the game.
func (d *Definition) PartyName() string { return cmp.Or(d.Party.Of, d.Name) }

// Parties lists the games that allow more than two.
func (l List) Parties() List {
	return l.Where(func(game *Definition) bool { return game.Seats.IsParty() })
}

func (d *Definition) checkParty() error {
	switch party := d.Party; {
	case !d.Seats.IsParty() && (party.Of != "" || party.Round != 0 || party.Computer != nil):
		return errors.New("a Party is only for a game that allows more than two seats")
	case party.Round != 0 && d.RealTime != nil:
		return errors.New("a game with RealTime has beats, and cannot have a Party.Round")
	case party.Round != 0 && party.Round < shortestRound:
		return fmt.Errorf("its Party.Round is %v, and must be at least %v", party.Round, shortestRound)
	case party.Of != "":
		return checkName(party.Of)
	}
	return nil
}

// checkParties is for /party, which offers every such game and its options.
func (l List) checkParties() error {
	offered, options := map[string]bool{}, map[string]bool{}
	for _, game := range l.Parties() {
		if offered[game.PartyName()] {
			return fmt.Errorf("game %q: /party offers another game as %q", game.Name, game.PartyName())
		}
		offered[game.PartyName()] = true
		for _, option := range game.Options {
			options[option.Name] = true
		}
		if len(options) > maxOptions {
			return fmt.Errorf("game %q: with it the party games have %d options, and /party can offer only %d", game.Name, len(options), maxOptions)
		}
	}
	return nil
}
