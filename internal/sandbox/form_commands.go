package sandbox

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// commandName leaves the length to be checked apart: {1,32} compiles to 1 MiB.
var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

func (f *form) commands(commands []Command) {
	allowed := map[CommandType]int{SlashCommand: 100, UserMenuCommand: 15, MessageMenuCommand: 15, EntryPointCommand: 1}
	for i, c := range commands {
		path := at("", i)[1:]
		if allowed[c.Type]--; allowed[c.Type] < 0 {
			f.fail(path+".type", "APPLICATION_COMMANDS_TOO_MANY", "No more commands of this type are allowed")
		}
		if slices.ContainsFunc(commands[:i], c.sameAs) {
			f.fail(path, "APPLICATION_COMMANDS_DUPLICATE_NAME", "Application command names must be unique")
		}
		if c.Type != SlashCommand && !c.isEntryPoint() {
			f.length(path+".name", c.Name, 1, 32)
			f.length(path+".description", c.Description, 0, 0)
			f.count(path+".options", len(c.Options), 0, 0)
			continue
		}
		root := CommandOption{Name: c.Name, Description: c.Description, Descriptions: c.Descriptions, Options: c.Options}
		f.option(path, root)
		if root.size() > 8000 {
			f.fail(path, "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)")
		}
	}
}

// option checks an option and all below it. A command passes as one of type 0.
func (f *form) option(path string, o CommandOption) {
	if !commandName.MatchString(o.Name) || utf8.RuneCountInString(o.Name) > 32 || o.Name != strings.ToLower(o.Name) {
		f.fail(path+".name", "APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid")
	}
	f.length(path+".description", o.Description, 1, 100)
	f.translations(path+".description_localizations", o.Descriptions)
	f.choices(path+".choices", o.Choices)
	if o.Autocomplete && len(o.Choices) > 0 {
		f.fail(path, "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Autocomplete cannot be used with choices")
	}
	if slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.numeric == (o.Type == StringOption) }) {
		f.fail(path+".choices", "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Choices must have the option's type")
	}
	f.count(path+".options", len(o.Options), 0, 25)
	for i, child := range o.Options {
		path := at(path+".options", i)
		if !o.mayHold(child) || child.isBranch() != o.Options[0].isBranch() {
			f.fail(path, "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "An option of this type cannot be placed here")
		}
		if child.Required && i > 0 && !o.Options[i-1].Required {
			f.fail(path, "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before non-required options")
		}
		if _, taken := findOption(o.Options[:i], child.Name); taken {
			f.fail(path, "APPLICATION_COMMAND_OPTIONS_NAME_INVALID", "Option names must be unique")
		}
		f.option(path, child)
	}
}

func (f *form) choices(path string, choices []Choice) {
	f.count(path, len(choices), 0, 25)
	for i, choice := range choices {
		f.length(at(path, i)+".name", choice.Name, 1, 100)
		f.translations(at(path, i)+".name_localizations", choice.Names)
		f.length(at(path, i)+".value", choice.Value, 0, 100)
		f.require(at(path, i)+".value", !choice.numeric || choice.Value != "")
	}
}

func (o CommandOption) mayHold(child CommandOption) bool {
	const lastOptionType = 11
	switch {
	case child.Type < Subcommand || child.Type > lastOptionType:
		return false
	case o.Type == SubcommandGroup:
		return child.Type == Subcommand
	case o.Type == Subcommand:
		return !child.isBranch()
	}
	return o.Type == 0
}

func (o CommandOption) size() int {
	n := utf8.RuneCountInString(o.Name) + o.Descriptions.longest(o.Description)
	for _, choice := range o.Choices {
		n += choice.Names.longest(choice.Name) + utf8.RuneCountInString(choice.Value)
	}
	for _, child := range o.Options {
		n += child.size()
	}
	return n
}
