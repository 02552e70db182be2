// Package help has /help, which lists the other commands.
package help

import (
	"context"
	"regexp"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

var webLink = regexp.MustCompile(`(?i)^https?://[^\s<>]+$`)

// Help is what its command uses.
type Help struct {
	// Commands is all the others.
	Commands []interact.Command
	// PrivacyURL and Contact are the host's, and may be empty.
	PrivacyURL, Contact string
}

// Command returns /help.
func (h Help) Command() interact.Command {
	return interact.Command{Name: "help", Help: locale.Say("command.help"), Private: true, Run: h.help}
}

func (h Help) help(_ context.Context, req *interact.Request) (interact.Reply, error) {
	lines := words.Each(append(slices.Clone(h.Commands), h.Command()), func(c interact.Command) phrase.Phrase {
		return locale.Say("help.line", phrase.With("usage", usage(c)), phrase.With("help", c.Help))
	})
	lines = append(lines, locale.Say("help.footer"))

	// With enough games, the list takes more than one message.
	var messages []rest.Message
	for len(lines) > 0 {
		count := len(lines)
		for count > 1 && !req.Reader.Fits(words.Lines(lines[:count]...)) {
			count--
		}
		messages, lines = append(messages, req.Private(words.Lines(lines[:count]...))), lines[count:]
	}
	if about := h.aboutHost(); !about.IsZero() {
		messages = append(messages, req.Private(about))
	}
	return interact.Reply{Message: messages[0], More: slices.Values(messages[1:])}, nil
}

// aboutHost is empty if the host has given neither a policy nor a contact.
func (h Help) aboutHost() phrase.Phrase {
	var policy, contact phrase.Phrase
	if h.PrivacyURL != "" {
		policy = locale.Say("help.privacy", phrase.With("link", linkOrText(h.PrivacyURL)))
	}
	if h.Contact != "" {
		contact = locale.Say("help.contact", phrase.With("contact", linkOrText(h.Contact)))
	}
	return words.Lines(policy, contact)
}

// linkOrText puts a link in the brackets that keep Discord from previewing it.
func linkOrText(text string) phrase.Phrase {
	if webLink.MatchString(text) {
		return phrase.Markup("<" + text + ">")
	}
	return phrase.Literal(text)
}

func usage(c interact.Command) phrase.Phrase {
	if c.OnMessage {
		return locale.Say("help.apps-menu", phrase.Text("command", c.Name))
	}
	text, separator := "/"+c.Name, " "
	for _, sub := range c.Subcommands {
		text, separator = text+separator+sub.Name, "|"
	}
	for _, option := range c.Options {
		if option.Required {
			text += " " + option.Name
		}
	}
	return phrase.Markup("`" + text + "`")
}
