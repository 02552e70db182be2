package playground

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

const maxActBytes = 64 << 10

// act is something that a member does in the page.
type act struct {
	Kind      string                `json:"kind"`
	Member    string                `json:"member"`
	Channel   string                `json:"channel"`
	Command   string                `json:"command"`
	Options   []sandbox.TypedOption `json:"options"`
	MessageID string                `json:"messageId"`
	CustomID  string                `json:"customId"`
	Values    []string              `json:"values"`
	Text      string                `json:"text"`
	Locale    string                `json:"locale"`
	LatencyMs int32                 `json:"latencyMs"`
	// Members is how many the server should have.
	Members int `json:"members"`
	// Everyone has all the other members do the same.
	Everyone bool `json:"everyone"`
}

type outcome struct {
	Error   string           `json:"error"`
	Choices []sandbox.Choice `json:"choices"`
}

func (c *chat) serveAct(w http.ResponseWriter, r *http.Request) {
	var a act
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxActBytes)).Decode(&a); err != nil {
		http.Error(w, fmt.Sprintf("The request must be JSON of at most %d KiB.", maxActBytes>>10), http.StatusBadRequest)
		return
	}
	answer, err := c.perform(r.Context(), a)
	result := outcome{Choices: answer.Choices}
	if err == nil && a.Everyone {
		err = c.repeat(r.Context(), a)
	}
	if err != nil {
		text := strings.TrimPrefix(err.Error(), sandbox.ErrRefused.Error()+": ")
		result.Error = strings.ToUpper(text[:1]) + text[1:] + "."
	}
	writeJSON(w, result)
}

func (c *chat) perform(ctx context.Context, a act) (sandbox.Answer, error) {
	if a.Kind == "latency" {
		return sandbox.Answer{}, c.setLatency(time.Duration(a.LatencyMs) * time.Millisecond)
	}
	if a.Kind == "members" {
		return sandbox.Answer{}, c.setMembers(a.Members)
	}
	member, isMember := c.member(a.Member)
	channel, isChannel := c.channel(a.Channel)
	if !isMember || !isChannel {
		return sandbox.Answer{}, errors.New("the playground has restarted, so try again")
	}
	switch a.Kind {
	case "say":
		_, err := c.discord.Say(member, channel, a.Text)
		return sandbox.Answer{}, err
	case "language":
		return sandbox.Answer{}, c.setLocale(member, a.Locale)
	case "dismiss":
		return sandbox.Answer{}, c.dismiss(member, a.MessageID)
	}
	c.mu.Lock() // A page that has seen the answer must find its request in the trace.
	in, err := c.interact(member, channel, a)
	if err == nil && a.Kind != "autocomplete" {
		c.latest[member.ID] = in
	}
	c.mu.Unlock()
	if err != nil {
		return sandbox.Answer{}, err
	}
	return in.Wait(ctx)
}

func (c *chat) interact(member sandbox.Member, channel sandbox.Channel, a act) (*sandbox.Interaction, error) {
	switch a.Kind {
	case "command", "autocomplete":
		for i, option := range a.Options {
			a.Options[i].Value = c.linkChannels(option.Value)
		}
		options, err := c.discord.ParseOptions(member, channel, a.Command, a.Options)
		if err != nil {
			return nil, err
		}
		if a.Kind == "autocomplete" {
			return c.discord.Autocomplete(member, channel, a.Command, options...)
		}
		return c.discord.Command(member, channel, a.Command, options...)
	case "press":
		return c.discord.Press(member, a.MessageID, a.CustomID)
	case "select":
		return c.discord.Select(member, a.MessageID, a.CustomID, a.Values...)
	case "menu":
		return c.discord.MessageCommand(member, a.MessageID, a.Command)
	default:
		return nil, fmt.Errorf("there is no action %.20q", a.Kind)
	}
}

func (c *chat) dismiss(member sandbox.Member, messageID string) error {
	if m, ok := c.discord.Message(messageID); ok && m.PrivateTo != member.ID {
		return errors.New("you can dismiss only a message that no one else sees")
	}
	c.discord.DeleteMessage(messageID)
	return nil
}

// linkChannels turns #name into a mention, as Discord's client does.
func (c *chat) linkChannels(text string) string {
	for _, channel := range c.channels {
		text = strings.ReplaceAll(text, "#"+channel.Name, "<#"+channel.ID+">")
	}
	return text
}
