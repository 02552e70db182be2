// Package help has /help, which explains the games and the other commands.
package help

import (
	"context"
	"regexp"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/party"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

var webLink = regexp.MustCompile(`(?i)^https?://[^\s<>]+$`)

const topicOption = "topic"

// Help is what its command uses.
type Help struct {
	Games arcade.List
	// Commands is all the others.
	Commands []interact.Command
	Settings setup.Settings
	// PrivacyURL and Contact are the host's, and may be empty.
	PrivacyURL, Contact string
}

// Command returns /help.
func (h Help) Command() interact.Command {
	option := interact.Optional(discord.TextOption, topicOption, locale.Say("command.help.topic"))
	option.Suggests = true
	return interact.Command{
		Name: "help", Help: locale.Say("command.help"), Options: []discord.Option{option}, Private: true, Run: h.help, Suggest: h.suggest,
	}
}

func (h Help) help(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	wanted := req.Text(topicOption)
	if fold(wanted) == "" {
		messages := paginate(req, h.overview())
		if about := h.aboutHost(); !about.IsZero() {
			messages = append(messages, req.Private(about))
		}
		return inTurn(messages), nil
	}
	settings, err := h.Settings.For(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	lines := append([]phrase.Phrase{locale.Say("help.no-topic")}, h.overview()...)
	if found := search(h.topics(settings.Style), req.Reader, wanted); len(found) > 0 {
		lines = found[0].lines
	}
	return inTurn(paginate(req, lines)), nil
}

// overview says what to press in each game, and only names the other commands.
func (h Help) overview() []phrase.Phrase {
	lines := []phrase.Phrase{locale.Say("help.games")}
	var others []phrase.Phrase
	for _, c := range h.Commands {
		switch game := h.gameOf(c); {
		case game != nil && game.Name == c.Name:
			lines = append(lines, bullet(line(usage(c), game.HowToPlay)))
		case game != nil, c.Name == party.Name:
			lines = append(lines, bullet(line(usage(c), c.Help)))
		default:
			others = append(others, usage(interact.Command{Name: c.Name, OnMessage: c.OnMessage}))
		}
	}
	return append(lines,
		locale.Say("help.others", phrase.With("commands", phrase.Join(" ", others...))),
		words.Small(locale.Say("help.topics", words.Name("game", h.Games[0].Name))))
}

// paginate fills as many private messages as some lines need.
func paginate(req *interact.Request, lines []phrase.Phrase) (messages []rest.Message) {
	for len(lines) > 0 {
		count := len(lines)
		for count > 1 && !req.Reader.Fits(words.Lines(lines[:count]...)) {
			count--
		}
		messages, lines = append(messages, req.Private(words.Lines(lines[:count]...))), lines[count:]
	}
	return messages
}

func inTurn(messages []rest.Message) interact.Reply {
	return interact.Reply{Message: messages[0], More: slices.Values(messages[1:])}
}

func bullet(text phrase.Phrase) phrase.Phrase { return phrase.Join("", phrase.Markup("- "), text) }

func line(usage, help phrase.Phrase) phrase.Phrase {
	return locale.Say("help.line", phrase.With("usage", usage), phrase.With("help", help))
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
