package bot

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

var webLink = regexp.MustCompile(`(?i)^https?://[^\s<>]+$`)

func (b *bot) helpCommand() command {
	return command{
		name:    "help",
		help:    "List the commands",
		private: true,
		run: func(context.Context, *request) (reply, error) {
			var text strings.Builder
			for _, c := range b.commands {
				fmt.Fprintf(&text, "%s: %s\n", usage(c), c.help)
			}
			response := whisper(text.String() + helpFooter)
			if about := b.config.aboutHost(); about != "" {
				response.more = aside(about) // The list may leave no room for it.
			}
			return response, nil
		},
	}
}

// aboutHost is empty if the host has given neither a policy nor a contact.
func (c Config) aboutHost() string {
	var policy, contact string
	if c.PrivacyURL != "" {
		policy = "What I store, and how to have it erased: " + linkOrText(c.PrivacyURL)
	}
	if c.Contact != "" {
		contact = "To report a problem, or to ask about your data: " + linkOrText(c.Contact)
	}
	return lines(policy, contact)
}

// linkOrText puts a link in the brackets that keep Discord from previewing it.
func linkOrText(text string) string {
	if webLink.MatchString(text) {
		return "<" + text + ">"
	}
	return plain(text)
}

func usage(c command) string {
	if c.onMessage {
		return "**Apps › " + c.name + "**"
	}
	words := []string{"/" + c.name}
	if c.subcommands != nil {
		words = append(words, strings.Join(each(c.subcommands, func(sub command) string { return sub.name }), "|"))
	}
	for _, option := range c.options {
		if option.Required {
			words = append(words, option.Name)
		}
	}
	return "`" + strings.Join(words, " ") + "`"
}
