package help

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// topic is a page of help.
type topic struct {
	name string
	// summary is searched too, so that "four in a row" finds its game.
	summary phrase.Phrase
	lines   []phrase.Phrase
}

// topics has a page for each slash command and party game, and then those that span several.
func (h Help) topics(style match.Style) (topics []topic) {
	for _, c := range h.Commands {
		if c.OnMessage {
			continue
		}
		lines := []phrase.Phrase{line(words.Bold(phrase.Markup("/"+c.Name)), c.Help), c.Guide}
		if game := h.gameOf(c); game != nil {
			lines = slices.Concat(lines, []phrase.Phrase{game.HowToPlay, game.Rules}, present.KeyLines(game, style))
		}
		topics = append(topics, topic{c.Name, c.Help, append(lines, details(c)...)})
	}
	for _, game := range h.Games {
		if game.Party.Of != "" { // It has no command of its own.
			lines := []phrase.Phrase{line(words.Bold(phrase.Markup("/party game:"+game.Party.Of)), game.Summary), game.HowToPlay, game.Rules}
			topics = append(topics, topic{game.Name, game.Summary, append(lines, present.KeyLines(game, style)...)})
		}
	}
	all := words.Each(h.Commands, func(c interact.Command) phrase.Phrase { return line(usage(c), c.Help) })
	return append(topics,
		topic{name: "duels", lines: []phrase.Phrase{locale.Say("help.duels")}},
		topic{name: "runs", lines: []phrase.Phrase{locale.Say("help.runs")}},
		topic{name: "ratings", lines: []phrase.Phrase{locale.Say("help.ratings")}},
		topic{name: "commands", lines: all},
	)
}

// gameOf returns the game that a command starts, or nil.
func (h Help) gameOf(c interact.Command) *arcade.Definition {
	for _, game := range h.Games {
		if game.Name == c.Name || slices.ContainsFunc(game.Variants, func(v arcade.Variant) bool { return v.Name == c.Name }) {
			return game
		}
	}
	return nil
}

// details has a line for each of a command's subcommands and options.
func details(c interact.Command) (lines []phrase.Phrase) {
	for _, sub := range c.Subcommands {
		sub.Name = c.Name + " " + sub.Name
		lines = append(lines, line(usage(sub), sub.Help))
	}
	for _, option := range c.Options {
		lines = append(lines, words.Small(line(phrase.Markup("`"+option.Name+"`"), option.Help)))
	}
	return lines
}

// search lists the topics that some text could mean, the likeliest first.
func search(topics []topic, reader words.Reader, text string) (found []topic) {
	wanted := fold(text)
	for _, matches := range []func(topic) bool{
		func(t topic) bool { return fold(t.name) == wanted },
		func(t topic) bool { return strings.HasPrefix(fold(t.name), wanted) },
		func(t topic) bool { return strings.HasPrefix(wanted, fold(t.name)) },
		func(t topic) bool { return strings.Contains(fold(reader.Plain(t.summary)), wanted) },
	} {
		for _, t := range topics {
			if matches(t) && !slices.ContainsFunc(found, func(earlier topic) bool { return earlier.name == t.name }) {
				found = append(found, t)
			}
		}
	}
	return found
}

// fold keeps only letters and digits, so that "/Tic-tac-toe" is "tictactoe".
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, typed.Plain(text))
}

func (h Help) suggest(_ context.Context, req *interact.Request) (names []string) {
	for _, t := range search(h.topics(match.Emoji), req.Reader, req.Text(topicOption)) {
		names = append(names, t.name)
	}
	return names[:min(len(names), discord.MaxChoices)]
}
