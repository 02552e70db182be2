package sandbox

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Option is a value that a member gives to a command.
type Option struct {
	name      string
	kind      OptionType
	text      string
	number    float64
	user      Member
	focused   bool
	unchecked bool
}

// String gives text.
func String(name, value string) Option { return Option{name: name, kind: StringOption, text: value} }

// Int gives a whole number.
func Int(name string, value int) Option {
	return Option{name: name, kind: IntegerOption, text: strconv.Itoa(value), number: float64(value)}
}

// Number gives a decimal number.
func Number(name string, value float64) Option {
	return Option{name: name, kind: NumberOption, text: strconv.FormatFloat(value, 'f', -1, 64), number: value}
}

// Bool gives true or false.
func Bool(name string, value bool) Option {
	return Option{name: name, kind: BooleanOption, text: strconv.FormatBool(value)}
}

// User gives a member.
func User(name string, value Member) Option {
	return Option{name: name, kind: UserOption, text: value.ID, user: value}
}

// Focused is what has been typed so far into the option being autocompleted.
// It reaches the bot as a string, whatever the option's type.
func Focused(name, typed string) Option {
	return Option{name: name, kind: StringOption, text: typed, focused: true}
}

// Unchecked sends a command even if it does not fit what the bot registered,
// as a client with an outdated list of commands does.
func Unchecked() Option { return Option{unchecked: true} }

func findOption(declared []CommandOption, name string) (CommandOption, bool) {
	i := slices.IndexFunc(declared, func(o CommandOption) bool { return o.Name == name })
	if i < 0 {
		return CommandOption{}, false
	}
	return declared[i], true
}

// optionsAt returns the options declared below a path of subcommands.
func (c Command) optionsAt(path []string) ([]CommandOption, error) {
	declared := c.Options
	for _, name := range path {
		sub, ok := findOption(declared, name)
		if !ok || !sub.isBranch() {
			return nil, refused("command %q has no subcommand %q", c.Name, name)
		}
		declared = sub.Options
	}
	if slices.ContainsFunc(declared, CommandOption.isBranch) {
		return nil, refused("command %q needs a subcommand", c.Name)
	}
	return declared, nil
}

func checkOptions(declared []CommandOption, given []Option, stillTyping bool) error {
	seen := map[string]bool{}
	for _, option := range given {
		rule, ok := findOption(declared, option.name)
		switch {
		case !ok:
			return refused("there is no option %q", option.name)
		case seen[option.name]:
			return refused("option %q is given twice", option.name)
		case option.focused && (!stillTyping || !rule.Autocomplete):
			return refused("option %q cannot be autocompleted", option.name)
		case !option.focused:
			if err := rule.check(option); err != nil {
				return err
			}
		}
		seen[option.name] = true
	}
	for _, rule := range declared {
		if rule.Required && !seen[rule.Name] && !stillTyping {
			return refused("option %q is required", rule.Name)
		}
	}
	return nil
}

func (o CommandOption) check(given Option) error {
	const longestText, largestNumber = 6000, 1 << 53
	length := utf8.RuneCountInString(given.text)
	isChosen := func(c Choice) bool { return c.Value == given.text }
	switch {
	case given.kind != o.Type && (given.kind != IntegerOption || o.Type != NumberOption):
		return refused("option %q has type %d, not %d", o.Name, o.Type, given.kind)
	case len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, isChosen):
		return refused("%q is not a choice of option %q", given.text, o.Name)
	case o.MinValue != nil && given.number < *o.MinValue, o.MaxValue != nil && given.number > *o.MaxValue,
		math.IsNaN(given.number), math.Abs(given.number) > largestNumber:
		return refused("%s is out of range for option %q", given.text, o.Name)
	case length < max(o.MinLength, 1), length > longestText, o.MaxLength > 0 && length > o.MaxLength:
		return refused("option %q does not take %d characters", o.Name, length)
	}
	return nil
}

// nestOptions wraps the given options in their subcommand and its group.
func nestOptions(path []string, declared []CommandOption, given []Option) []wireOption {
	nested := []wireOption{}
	for _, option := range given {
		sent := wireOption{Name: option.name, Type: option.kind, Focused: option.focused, Value: json.RawMessage(option.text)}
		if option.kind == StringOption || option.kind == UserOption || !json.Valid(sent.Value) {
			sent.Value = encode(option.text)
		}
		if rule, ok := findOption(declared, option.name); ok && (option.focused || rule.check(option) == nil) {
			sent.Type = rule.Type
		}
		nested = append(nested, sent)
	}
	kind := Subcommand
	for _, name := range slices.Backward(path) {
		nested = []wireOption{{Name: name, Type: kind, Options: nested}}
		kind = SubcommandGroup
	}
	return nested
}
