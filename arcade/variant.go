package arcade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// Variant is a choice of a game's options that people know by a name of its own.
// It gets a command, and its matches count as the game's.
type Variant struct {
	// Name and Summary are those of its command.
	Name    string
	Summary phrase.Phrase
	// Options has the values that it fixes, by name.
	Options map[string]int
}

// As is the game with a variant's options fixed, and so no longer on offer.
// It keeps the game's Name, under which matches are stored.
func (d *Definition) As(variant Variant) *Definition {
	fixed := *d
	fixed.Summary, fixed.Terminal.Summary = variant.Summary, phrase.Phrase{}
	fixed.Variants, fixed.Options, fixed.Terminal.OptionHelp = nil, nil, nil
	for i, option := range d.Options {
		if _, isFixed := variant.Options[option.Name]; isFixed {
			continue
		}
		fixed.Options = append(fixed.Options, option)
		if i < len(d.Terminal.OptionHelp) {
			fixed.Terminal.OptionHelp = append(fixed.Terminal.OptionHelp, d.Terminal.OptionHelp[i])
		}
	}
	fixed.New = func(setup Setup) (games.Game, error) {
		options := map[string]int{}
		maps.Copy(options, setup.Options)
		maps.Copy(options, variant.Options)
		setup.Options = options
		return d.New(setup)
	}
	return &fixed
}

func (d *Definition) checkVariants() error {
	for _, variant := range d.Variants {
		if err := d.checkVariant(variant); err != nil {
			return fmt.Errorf("variant %q: %w", variant.Name, err)
		}
	}
	return nil
}

func (d *Definition) checkVariant(variant Variant) error {
	for name, value := range variant.Options {
		takesIt := func(o Option) bool { return o.Name == name && o.Min <= value && value <= o.Max }
		if !slices.ContainsFunc(d.Options, takesIt) {
			return fmt.Errorf("the game has no option %q that takes %d", name, value)
		}
	}
	return cmp.Or(checkName(variant.Name), d.As(variant).check())
}
