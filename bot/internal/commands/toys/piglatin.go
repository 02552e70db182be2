package toys

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/games/piglatin"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// maxOptionLength is Discord's limit, in characters.
const maxOptionLength = 6000

func pigLatinCommand() interact.Command {
	text := interact.Required(discord.TextOption, "text", locale.Say("command.piglatin.text"))
	text.MaxLength = maxOptionLength
	return interact.Command{
		Name:    "piglatin",
		Help:    locale.Say("command.piglatin"),
		Options: []discord.Option{text},
		Run: func(_ context.Context, req *interact.Request) (interact.Reply, error) {
			return translate(req, req.Text("text"))
		},
	}
}

func pigLatinMessageCommand() interact.Command {
	return interact.Command{
		Name:      "Pig Latin",
		Help:      locale.Say("command.piglatin-message"),
		OnMessage: true,
		Run: func(_ context.Context, req *interact.Request) (interact.Reply, error) {
			return translate(req, req.TargetText())
		},
	}
}

func translate(req *interact.Request, text string) (interact.Reply, error) {
	if strings.TrimSpace(text) == "" {
		return interact.Reply{}, locale.Refuse("piglatin.empty")
	}
	if utf8.RuneCountInString(text) > maxOptionLength {
		return interact.Reply{}, locale.Refuse("piglatin.too-long", phrase.Number("count", maxOptionLength))
	}
	translation := piglatin.Translate(text)
	if formatted := phrase.Markup(translation); req.Reader.Fits(formatted) { // It keeps the member's own Markdown.
		return req.Say(formatted), nil
	}
	reply := req.Say(locale.Say("piglatin.attached"))
	reply.Message.Files = []rest.File{{Name: "piglatin.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(translation)}}
	reply.WithoutFiles = new(req.Private(locale.Say("piglatin.needs-files")))
	return reply, nil
}
