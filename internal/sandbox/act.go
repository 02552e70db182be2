package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

func refused(format string, details ...any) error {
	return fmt.Errorf("%w: %s", ErrRefused, fmt.Sprintf(format, details...))
}

// Command sends a slash command, such as "vector calc". What Discord's client
// would not let the member send gives ErrRefused, unless an option is Unchecked.
func (s *Server) Command(member Member, place Channel, path string, options ...Option) (*Interaction, error) {
	return s.slash(commandInteraction, member, place, path, options)
}

// Autocomplete asks for suggestions. One of the options must be Focused.
func (s *Server) Autocomplete(member Member, place Channel, path string, options ...Option) (*Interaction, error) {
	if !slices.ContainsFunc(options, func(o Option) bool { return o.focused }) {
		return nil, refused("no option is focused")
	}
	return s.slash(autocompleteInteraction, member, place, path, options)
}

func (s *Server) slash(kind interactionType, member Member, place Channel, path string, options []Option) (*Interaction, error) {
	s.mu.Lock()
	defer s.unlockAndWake()
	c, err := s.openChannel(place.ID)
	if err != nil {
		return nil, err
	}
	words := strings.Fields(strings.TrimPrefix(path, "/"))
	if len(words) == 0 {
		return nil, refused("the command has no name")
	}
	isOptOut := func(o Option) bool { return o.unchecked }
	checked := !slices.ContainsFunc(options, isOptOut)
	options = slices.DeleteFunc(slices.Clone(options), isOptOut)
	command, err := s.findCommand(member, c, SlashCommand, words[0])
	if err != nil && checked {
		return nil, err
	}
	declared, err := command.optionsAt(words[1:])
	if err == nil {
		err = checkOptions(declared, options, kind == autocompleteInteraction)
	}
	if err != nil && checked {
		return nil, err
	}
	data := command.wireData()
	data.Options = nestOptions(words[1:], declared, options)
	for _, option := range options {
		if option.kind == UserOption {
			data.Resolved.addUser(option.user, c)
		}
	}
	return s.begin(&Interaction{kind: kind, label: "/" + strings.Join(words, " "), member: member, place: c}, data)
}

// Say has a member write a message.
func (s *Server) Say(member Member, place Channel, text string) (Message, error) {
	const longest = 2000
	s.mu.Lock()
	defer s.unlockAndWake()
	c, err := s.openChannel(place.ID)
	if err != nil {
		return Message{}, err
	}
	if utf8.RuneCountInString(text) > longest {
		return Message{}, refused("a message has at most %d characters", longest)
	}
	return *s.addMessage(c, Message{AuthorID: member.ID, Content: text}), nil
}

// MessageCommand uses a command from a message's context menu.
func (s *Server) MessageCommand(member Member, messageID, name string) (*Interaction, error) {
	s.mu.Lock()
	defer s.unlockAndWake()
	target, c, err := s.seenMessage(member, messageID)
	if err != nil {
		return nil, err
	}
	command, err := s.findCommand(member, c, MessageMenuCommand, name)
	if err != nil {
		return nil, err
	}
	data := command.wireData()
	data.TargetID = target.ID
	data.Resolved.Messages = map[string]*wireMessage{target.ID: s.wireMessage(target)}
	return s.begin(&Interaction{kind: commandInteraction, label: name, member: member, place: c}, data)
}

// Press presses a button. It gives ErrRefused if the message no longer has that
// custom ID or the button is disabled.
func (s *Server) Press(member Member, messageID, customID string) (*Interaction, error) {
	return s.use(member, messageID, customID, nil, func(c Component) error {
		if c.Disabled {
			return refused("button %q is disabled", customID)
		}
		return c.checkButton()
	})
}

// ForcePress presses a button even if it is disabled, as a member does whose
// screen is a moment behind.
func (s *Server) ForcePress(member Member, messageID, customID string) (*Interaction, error) {
	return s.use(member, messageID, customID, nil, Component.checkButton)
}

// A pick is what one member's client shows as selected in a menu.
type pick struct{ memberID, customID, values string }

// keepPick leaves a pick selected, as an answer does unless it updates the message.
func (m *Message) keepPick(p pick) {
	m.picked = slices.DeleteFunc(slices.Clone(m.picked), func(old pick) bool { return old.memberID == p.memberID && old.customID == p.customID })
	m.picked = append(m.picked, p)
}

// Select picks values from a menu. It gives ErrRefused if they are still
// selected from the member's last pick, because a client then sends nothing.
func (s *Server) Select(member Member, messageID, customID string, values ...string) (*Interaction, error) {
	return s.use(member, messageID, customID, append([]string{}, values...), func(c Component) error {
		if c.Type == Button || c.Disabled {
			return refused("%q is not an enabled menu", customID)
		}
		if least, most := c.valueRange(); len(values) < least || len(values) > most {
			return refused("menu %q takes %d to %d values", customID, least, most)
		}
		for _, value := range values {
			if !slices.ContainsFunc(c.Options, func(o MenuOption) bool { return o.Value == value }) {
				return refused("menu %q does not offer %q", customID, value)
			}
		}
		return nil
	})
}

func (c Component) checkButton() error {
	if c.Type != Button {
		return refused("%q is not a button", c.CustomID)
	}
	return nil
}

func (s *Server) use(member Member, messageID, customID string, values []string, check func(Component) error) (*Interaction, error) {
	s.mu.Lock()
	defer s.unlockAndWake()
	m, c, err := s.seenMessage(member, messageID)
	if err != nil {
		return nil, err
	}
	component, ok := m.Component(customID)
	if !ok {
		return nil, refused("the message has no component %q", customID)
	}
	if err := check(component); err != nil {
		return nil, err
	}
	data := wireInteractionData{CustomID: customID, ComponentType: component.Type, Values: values}
	in := &Interaction{kind: componentInteraction, label: "component " + customID, member: member, place: c, clickedID: m.ID}
	if values != nil {
		in.pick = pick{member.ID, customID, strings.Join(values, "\n")}
	}
	if slices.Contains(m.picked, in.pick) {
		return nil, refused("menu %q still shows %q as selected", customID, values)
	}
	return s.begin(in, data)
}

func (s *Server) seenMessage(member Member, id string) (*Message, *channel, error) {
	m, ok := s.messages[id]
	if !ok || !m.VisibleTo(member) {
		return nil, nil, refused("%s sees no message %q", member.Name, id)
	}
	c, err := s.openChannel(m.ChannelID)
	return m, c, err
}

func (s *Server) openChannel(id string) (*channel, error) {
	c, ok := s.channels[id]
	if !ok {
		return nil, refused("there is no channel %q", id)
	}
	if c.locked {
		return nil, refused("the thread is locked")
	}
	return c, nil
}

// findCommand looks among the commands that the member is offered in c. With
// an error it still returns enough of a command to send one unchecked.
func (s *Server) findCommand(member Member, c *channel, kind CommandType, name string) (Command, error) {
	wanted := Command{ID: s.bot.ID, Type: kind, Name: name}
	for _, scope := range []string{c.Guild, ""} {
		i := slices.IndexFunc(s.commands[scope], wanted.sameAs)
		if i < 0 {
			continue
		}
		command := s.commands[scope][i]
		switch {
		case !slices.Contains(command.IntegrationTypes, c.integrationType()),
			command.Contexts != nil && !slices.Contains(command.Contexts, c.context()):
			return command, refused("command %q is not offered in this place", name)
		case c.Kind != DM && !command.allows(member):
			return command, refused("%s lacks the permissions for command %q", member.Name, name)
		}
		return command, nil
	}
	return wanted, refused("the bot has registered no command %q", name)
}
