package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// CommandType says where a command is offered.
type CommandType int

// The command types, with Discord's numbers.
const (
	SlashCommand CommandType = iota + 1
	UserMenuCommand
	MessageMenuCommand
	EntryPointCommand
)

// OptionType says what an option holds.
type OptionType int

// The option types, with Discord's numbers.
const (
	Subcommand      OptionType = 1
	SubcommandGroup OptionType = 2
	StringOption    OptionType = 3
	IntegerOption   OptionType = 4
	BooleanOption   OptionType = 5
	UserOption      OptionType = 6
	NumberOption    OptionType = 10
)

// Command is a command that the bot registered.
type Command struct {
	ID                       string          `json:"id"`
	ApplicationID            string          `json:"application_id"`
	GuildID                  string          `json:"guild_id,omitempty"`
	Version                  string          `json:"version"`
	Type                     CommandType     `json:"type"`
	Name                     string          `json:"name"`
	Description              string          `json:"description"`
	Descriptions             Translations    `json:"description_localizations,omitempty"`
	Options                  []CommandOption `json:"options,omitempty"`
	DefaultMemberPermissions *Permissions    `json:"default_member_permissions,string"`
	Contexts                 []int           `json:"contexts"`
	IntegrationTypes         []int           `json:"integration_types"`
	NSFW                     bool            `json:"nsfw"`
	Handler                  int             `json:"handler,omitempty"` // of an entry point
}

// CommandOption is an option or a subcommand as it was registered.
type CommandOption struct {
	Type         OptionType      `json:"type"`
	Name         string          `json:"name"`
	Description  string          `json:"description"`
	Descriptions Translations    `json:"description_localizations,omitempty"`
	Required     bool            `json:"required,omitempty"`
	Autocomplete bool            `json:"autocomplete,omitempty"`
	Choices      []Choice        `json:"choices,omitempty"`
	Options      []CommandOption `json:"options,omitempty"`
	MinValue     *float64        `json:"min_value,omitempty"`
	MaxValue     *float64        `json:"max_value,omitempty"`
	MinLength    int             `json:"min_length,omitempty"`
	MaxLength    int             `json:"max_length,omitempty"`
}

// Choice is a fixed choice or a suggestion. A numeric value is held as its digits.
type Choice struct {
	Name    string
	Names   Translations
	Value   string
	numeric bool
}

type wireChoice struct {
	Name  string          `json:"name"`
	Names Translations    `json:"name_localizations,omitempty"`
	Value json.RawMessage `json:"value"`
}

// UnmarshalJSON reads a choice whose value is a string or a number.
func (c *Choice) UnmarshalJSON(data []byte) error {
	var sent wireChoice
	if err := json.Unmarshal(data, &sent); err != nil {
		return err
	}
	c.Name, c.Names, c.numeric = sent.Name, sent.Names, !strings.HasPrefix(string(sent.Value), `"`)
	return json.Unmarshal(sent.Value, (*looseString)(&c.Value))
}

// MarshalJSON writes a choice as it was sent.
func (c Choice) MarshalJSON() ([]byte, error) {
	if c.numeric {
		return json.Marshal(wireChoice{c.Name, c.Names, json.RawMessage(c.Value)})
	}
	return json.Marshal(wireChoice{c.Name, c.Names, encode(c.Value)})
}

func (o CommandOption) isBranch() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

func (c Command) sameAs(other Command) bool { return c.Type == other.Type && c.Name == other.Name }

// allows applies default_member_permissions, where 0 means administrators only.
func (c Command) allows(member Member) bool {
	needed := c.DefaultMemberPermissions
	return needed == nil || *needed != 0 && member.Permissions.has(*needed)
}

// Commands returns the commands registered in a guild or, for "", globally.
func (s *Server) Commands(guildID string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands[guildID])
}

// EnableActivities gives the app the global command that Discord makes to launch its Activity.
func (s *Server) EnableActivities() {
	const launchedByDiscord = 2
	s.change(func() {
		s.commands[""] = append(s.commands[""], Command{
			ID: s.newID(), ApplicationID: s.bot.ID, Version: s.newID(), Type: EntryPointCommand, Handler: launchedByDiscord,
			Name: "launch", Description: "Launch an activity", IntegrationTypes: []int{guildInstall, userInstall},
		})
	})
}

func (c Command) isEntryPoint() bool { return c.Type == EntryPointCommand }

func (s *Server) commandScope(req *call) (string, *refusal) {
	guildID := req.http.PathValue("guild_id")
	_, joined := s.guilds[guildID]
	if req.http.PathValue("application_id") != s.bot.ID || guildID != "" && !joined {
		return "", refuse(CodeMissingAccess)
	}
	return guildID, nil
}

func (s *Server) getCommands(req *call) (json.RawMessage, *refusal) {
	scope, no := s.commandScope(req)
	if no != nil {
		return nil, no
	}
	return encode(append([]Command{}, s.commands[scope]...)), nil
}

func (s *Server) putCommands(req *call) (json.RawMessage, *refusal) {
	scope, no := s.commandScope(req)
	if no != nil {
		return nil, no
	}
	commands, no := decode[[]Command](req.Body)
	f := form{no}
	created := 0
	for i := range commands {
		c := &commands[i]
		c.Type = cmp.Or(c.Type, SlashCommand)
		c.ApplicationID, c.GuildID, c.Version = s.bot.ID, scope, s.newID()
		if c.IntegrationTypes == nil {
			c.IntegrationTypes = []int{guildInstall}
		}
		if old := slices.IndexFunc(s.commands[scope], c.sameAs); old >= 0 {
			c.ID = s.commands[scope][old].ID
		} else {
			c.ID = s.newID()
			created++
		}
	}
	if f.commands(commands); f.refusal != nil {
		return nil, f.refusal
	}
	if slices.ContainsFunc(s.commands[scope], Command.isEntryPoint) && !slices.ContainsFunc(commands, Command.isEntryPoint) {
		return nil, refuse(CodeEntryPointRemoved)
	}
	quota := cmp.Or(s.creations[scope], &window{})
	s.creations[scope] = quota
	if created > quota.remaining(commandCreations) {
		return nil, refuse(CodeTooManyCreations).withRetry(time.Until(quota.ends), false)
	}
	for range created {
		quota.take(commandCreations)
	}
	s.commands[scope] = commands
	return s.getCommands(req)
}
