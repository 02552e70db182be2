package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clubcade/clubcade/phrase"
)

// Discord's limits on a command.
const (
	maxName    = 32
	maxHelp    = 100
	maxChoices = 25
	// maxOptions is 25, less the five that the host adds to /tournament create.
	maxOptions = 20
)

// hostOptions are the names that the host may put beside a game's own options.
var hostOptions = []string{"best-of", "clock", "format", "game", "level", "mode", "opponent", "rounds", "style"}

// Check refuses a list with a game that cannot work, and names the game and the
// cause. It plays no move, so it is quick enough to run at every start. Package
// arcadetest checks the rest of a game.
func (l List) Check() error {
	for i, game := range l {
		switch {
		case game == nil:
			return fmt.Errorf("game %d in the list is nil", i+1)
		case l[:i].Find(game.Name) != nil:
			return fmt.Errorf("two games are named %q", game.Name)
		}
		if err := game.check(); err != nil {
			return fmt.Errorf("game %q: %w", game.Name, err)
		}
	}
	return cmp.Or(l.checkRoom(), l.checkParties(), l.checkIconNames())
}

// checkRoom is for the commands that offer every game, or every duel's options.
func (l List) checkRoom() error {
	if len(l) > maxChoices {
		return fmt.Errorf("game %q: a command can offer only %d games", l[maxChoices].Name, maxChoices)
	}
	names := map[string]bool{}
	for _, game := range l.Duels() {
		for _, option := range game.Options {
			names[option.Name] = true
		}
		if len(names) > maxOptions {
			return fmt.Errorf("game %q: with it the games for two have %d options, and a tournament can offer only %d", game.Name, len(names), maxOptions)
		}
	}
	return nil
}

func (d *Definition) check() error {
	err := cmp.Or(
		checkName(d.Name),
		checkPhrase("Summary", d.Summary, 1, maxHelp),
		checkPhrase("HowToPlay", d.HowToPlay, 1, maxHowToPlay),
		d.checkKey(),
		d.checkParts(),
		d.checkParty(),
		d.checkOptions(),
		d.checkIcons(),
		d.Opponent.check(),
		d.Terminal.check(),
	)
	if err != nil {
		return err
	}
	return cmp.Or(d.checkOpenings(), d.checkVariants())
}

func (d *Definition) checkParts() error {
	switch {
	case d.Seats == Seats{}:
		return errors.New("it has no seats: set Seats.Min and Seats.Max")
	case d.Seats.Min < 1 || d.Seats.Min > d.Seats.Max || d.Seats.Max > MaxSeats:
		return fmt.Errorf("it has from %d to %d seats: give a range within 1 to %d", d.Seats.Min, d.Seats.Max, MaxSeats)
	case d.New == nil:
		return errors.New("its New is missing")
	case d.View == nil:
		return errors.New("its View is missing")
	case d.RealTime != nil && !d.Seats.IsSolo() && !d.Seats.IsParty():
		return errors.New("RealTime is only for a game of one seat, or a party")
	case d.RealTime != nil && (d.RealTime.Describe == nil || d.RealTime.Closeup == nil):
		return errors.New("its RealTime needs both Describe and Closeup")
	case d.Opponent != nil && !d.Seats.IsDuel():
		return errors.New("an Opponent is only for a game of exactly two seats")
	case d.Analyst != nil && !d.Seats.IsDuel():
		return errors.New("an Analyst is only for a game of exactly two seats")
	case d.Analyst != nil && (d.Analyst.Evaluate == nil || d.Analyst.Review == nil):
		return errors.New("its Analyst needs both Evaluate and Review")
	}
	return nil
}

func (d *Definition) checkOptions() error {
	if len(d.Options) > maxOptions {
		return fmt.Errorf("it has %d options, and a command has room for %d", len(d.Options), maxOptions)
	}
	for i, option := range d.Options {
		if err := option.check(d.Options[:i], d.Seats); err != nil {
			return fmt.Errorf("option %q: %w", option.Name, err)
		}
	}
	return nil
}

func (o Option) check(earlier []Option, seats Seats) error {
	const largest = 1<<53 - 1 // Discord's numbers are JavaScript's.
	switch {
	case slices.ContainsFunc(earlier, func(other Option) bool { return other.Name == o.Name }):
		return errors.New("two options have this name")
	case slices.Contains(hostOptions, o.Name) && (o.Name != "rounds" || !seats.IsParty()): // A party has no tournaments.
		return fmt.Errorf("the host keeps these names for itself: %s", strings.Join(hostOptions, ", "))
	case o.Min > o.Max:
		return fmt.Errorf("its Min of %d is above its Max of %d", o.Min, o.Max)
	case int64(o.Min) < -largest || int64(o.Max) > largest:
		return errors.New("its range must be within 2^53 of zero")
	}
	return cmp.Or(checkName(o.Name), checkPhrase("Help", o.Help, 1, maxHelp))
}

func (o *Opponent) check() error {
	switch {
	case o == nil:
		return nil
	case o.Move == nil:
		return errors.New("its Opponent has no Move")
	case len(o.Levels) < 1 || len(o.Levels) > maxChoices:
		return fmt.Errorf("its Opponent has %d levels, and needs 1 to %d", len(o.Levels), maxChoices)
	case !slices.Contains(o.Levels, o.DefaultLevel):
		return fmt.Errorf("the DefaultLevel %q is not one of its Opponent's levels", o.DefaultLevel)
	case o.Expert != "" && !slices.Contains(o.Levels, o.Expert):
		return fmt.Errorf("the Expert %q is not one of its Opponent's levels", o.Expert)
	case o.BestOf != 0 && o.BestOf%2 != 1:
		return fmt.Errorf("its Opponent's BestOf is %d, and must be odd and above zero", o.BestOf)
	}
	for i, level := range o.Levels {
		if err := checkName(level); err != nil {
			return fmt.Errorf("level %q: %w", level, err)
		}
		if slices.Contains(o.Levels[:i], level) {
			return fmt.Errorf("two levels are named %q", level)
		}
	}
	return nil
}

func (t Terminal) check() error {
	for _, words := range slices.Concat([]phrase.Phrase{t.Summary}, t.OptionHelp, t.SeatNames) {
		if err := words.Check(); err != nil {
			return fmt.Errorf("its Terminal: %w", err)
		}
	}
	return nil
}

func checkName(name string) error {
	isBad := func(r rune) bool {
		return r != unicode.ToLower(r) || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	}
	if name == "" || utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, isBad) {
		return fmt.Errorf("a name must be 1 to %d lower-case letters, digits, - or _", maxName)
	}
	return nil
}
