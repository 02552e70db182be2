package bot

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
)

// option is a value that a member gave, or a subcommand with its own options.
type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   optionValue                            `json:"value"`
	Options []option                               `json:"options"`
}

// optionValue is any value as text, because a number that is still being typed
// arrives as a string.
type optionValue string

func (v *optionValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = optionValue(data)
	return nil
}

// invoked returns the command's full name, such as "vector calc", and its options.
func (r *request) invoked() (path string, options []option) {
	if given := r.Data.Options; len(given) == 1 && given[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return r.Data.Name + " " + given[0].Name, given[0].Options
	}
	return r.Data.Name, r.Data.Options
}

// text returns an option's value, or "" if it was left out.
func (r *request) text(name string) string {
	_, options := r.invoked()
	for _, option := range options {
		if option.Name == name {
			return string(option.Value)
		}
	}
	return ""
}

// wholeNumber is an integer option: how it is registered and how it is read.
type wholeNumber struct {
	name, help string
	min, max   int
	// fallback is the value if the option is left out.
	fallback int
}

func (n wholeNumber) definition() *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionInteger, Name: n.name, Description: n.help,
		MinValue: new(float64(n.min)), MaxValue: float64(n.max),
	}
}

func (n wholeNumber) read(req *request) (int, error) {
	text := strings.TrimSpace(req.text(n.name))
	if text == "" {
		return n.fallback, nil
	}
	value, err := typed.Int(text)
	if err != nil || value < n.min || value > n.max {
		return 0, games.Refusal(fmt.Sprintf("The %s must be a whole number from %d to %d.", n.name, n.min, n.max))
	}
	return value, nil
}

// oneOf is an option with fixed choices. Left out, it reads as "".
type oneOf[T ~string] struct {
	name, help string
	values     []T
}

func (o oneOf[T]) definition() *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: o.name, Description: o.help}
	for _, value := range o.values {
		option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(value), Value: value})
	}
	return option
}

func (o oneOf[T]) read(req *request) (T, error) {
	text := strings.TrimSpace(req.text(o.name))
	var allowed []string
	for _, value := range o.values {
		// The first word of a choice will do: "rps" is "rps-duel".
		if word, _, _ := strings.Cut(string(value), "-"); strings.EqualFold(text, string(value)) || strings.EqualFold(text, word) {
			return value, nil
		}
		allowed = append(allowed, string(value))
	}
	if text == "" {
		return "", nil
	}
	return "", games.Refusal(fmt.Sprintf("The %s must be one of: %s.", o.name, strings.Join(allowed, ", ")))
}

func required(kind discordgo.ApplicationCommandOptionType, name, help string) *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: help, Required: true}
}

func optional(kind discordgo.ApplicationCommandOptionType, name, help string) *discordgo.ApplicationCommandOption {
	return &discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: help}
}
