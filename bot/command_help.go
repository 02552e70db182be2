package bot

import (
	"context"
	"fmt"
	"strings"
)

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
			return whisper(text.String() + helpFooter), nil
		},
	}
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
