package interact

import (
	"slices"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// Required is an option that has to be given. Read it with Request.Text.
func Required(takes discord.OptionType, name string, help phrase.Phrase) discord.Option {
	return discord.Option{Type: takes, Name: name, Help: help, Required: true}
}

// Optional is an option that may be left out.
func Optional(takes discord.OptionType, name string, help phrase.Phrase) discord.Option {
	return discord.Option{Type: takes, Name: name, Help: help}
}

// WholeNumber is an integer option: how it is registered and how it is read.
type WholeNumber struct {
	Name     string
	Help     phrase.Phrase
	Min, Max int
	// Default is the value if the option is left out.
	Default int
}

// Option is how it is registered.
func (n WholeNumber) Option() discord.Option {
	return discord.Option{Type: discord.IntegerOption, Name: n.Name, Help: n.Help, Range: &discord.Range{Min: n.Min, Max: n.Max}}
}

// Read returns its value, or a refusal.
func (n WholeNumber) Read(req *Request) (int, error) {
	text := strings.TrimSpace(req.Text(n.Name))
	if text == "" {
		return n.Default, nil
	}
	value, err := typed.Int(text)
	if err != nil || value < n.Min || value > n.Max {
		return 0, locale.Refuse("option.out-of-range", phrase.Text("option", n.Name), phrase.Number("min", n.Min), phrase.Number("max", n.Max))
	}
	return value, nil
}

// OneOf is an option with fixed choices.
type OneOf[T ~string] struct {
	Name   string
	Help   phrase.Phrase
	Values []T
	// Label, if set, names a value in the list, in place of [locale.Choice].
	Label func(T) phrase.Phrase
	// Default is the value if the option is left out.
	Default T
}

// Option is how it is registered.
func (o OneOf[T]) Option() discord.Option {
	option := Optional(discord.TextOption, o.Name, o.Help)
	for _, value := range o.Values {
		name := locale.Choice(string(value))
		if o.Label != nil {
			name = o.Label(value)
		}
		option.Choices = append(option.Choices, discord.Choice{Name: name, Value: string(value)})
	}
	return option
}

// Read returns its value, or a refusal.
func (o OneOf[T]) Read(req *Request) (T, error) {
	text := strings.TrimSpace(req.Text(o.Name))
	if text == "" {
		return o.Default, nil
	}
	whole := func(value T) bool { return strings.EqualFold(text, string(value)) }
	// Failing that, the first word of a choice will do: "rps" is "rps-duel".
	firstWord := func(value T) bool {
		word, _, _ := strings.Cut(string(value), "-")
		return strings.EqualFold(text, word)
	}
	for _, matches := range []func(T) bool{whole, firstWord} {
		if i := slices.IndexFunc(o.Values, matches); i >= 0 {
			return o.Values[i], nil
		}
	}
	values := make([]string, len(o.Values))
	for i, value := range o.Values {
		values[i] = string(value)
	}
	return "", locale.Refuse("option.not-a-choice", phrase.Text("option", o.Name), phrase.Text("choices", strings.Join(values, ", ")))
}
