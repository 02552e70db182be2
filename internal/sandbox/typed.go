package sandbox

import (
	"strconv"
	"strings"
)

// TypedOption is an option as a member types it, before it has a type.
type TypedOption struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Focused bool   `json:"focused"`
}

// ParseOptions gives typed options the types that their command declares, as
// Discord's client does.
func (s *Server) ParseOptions(member Member, place Channel, path string, typed []TypedOption) ([]Option, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, err := s.openChannel(place.ID)
	if err != nil {
		return nil, err
	}
	name, below, _ := strings.Cut(path, " ")
	command, err := s.findCommand(member, c, SlashCommand, name)
	if err != nil {
		return nil, err
	}
	declared, err := command.optionsAt(strings.Fields(below))
	if err != nil {
		return nil, err
	}
	options := make([]Option, len(typed))
	for i, given := range typed {
		rule, _ := findOption(declared, given.Name)
		if options[i], err = s.parseOption(rule.Type, given); err != nil {
			return nil, err
		}
	}
	return options, nil
}

func (s *Server) parseOption(kind OptionType, given TypedOption) (Option, error) {
	option, wanted, ok := String(given.Name, given.Value), "", true
	switch {
	case given.Focused:
		option = Focused(given.Name, given.Value)
	case kind == IntegerOption:
		value, err := strconv.Atoi(given.Value)
		option, wanted, ok = Int(given.Name, value), "a whole number", err == nil
	case kind == NumberOption:
		value, err := strconv.ParseFloat(given.Value, 64)
		option, wanted, ok = Number(given.Name, value), "a number", err == nil
	case kind == BooleanOption:
		value, err := strconv.ParseBool(given.Value)
		option, wanted, ok = Bool(given.Name, value), "true or false", err == nil
	case kind == UserOption:
		member, known := s.members[given.Value]
		option, wanted, ok = User(given.Name, member), "a member", known
	}
	if !ok {
		return Option{}, refused("option %q takes %s", given.Name, wanted)
	}
	return option, nil
}
