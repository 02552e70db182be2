package bot

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/piglatin"
)

// maxOptionLength is Discord's limit, in characters.
const maxOptionLength = 6000

func pigLatinCommand() command {
	text := required(discordgo.ApplicationCommandOptionString, "text", "What to translate")
	text.MaxLength = maxOptionLength
	return command{
		name:    "piglatin",
		help:    "Translate text into Pig Latin",
		options: []*discordgo.ApplicationCommandOption{text},
		run:     func(_ context.Context, req *request) (reply, error) { return translate(req.text("text")) },
	}
}

func pigLatinMessageCommand() command {
	return command{
		name:      "Pig Latin",
		help:      "Translate someone's message",
		onMessage: true,
		run: func(_ context.Context, req *request) (reply, error) {
			return translate(req.Data.Resolved.Messages[req.Data.TargetID].text())
		},
	}
}

func translate(text string) (reply, error) {
	if strings.TrimSpace(text) == "" {
		return reply{}, errNothingToTranslate
	}
	if utf8.RuneCountInString(text) > maxOptionLength {
		return reply{}, games.Refusal(fmt.Sprintf("That is too long. Send at most %d characters at a time.", maxOptionLength))
	}
	translation := piglatin.Translate(text)
	if fitsInMessage(translation) {
		return say(translation), nil
	}
	response := say(translationAttached)
	response.message.Files = []rest.File{{Name: "piglatin.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(translation)}}
	response.withoutFiles = new(whisper(translationNeedsFiles).message)
	return response, nil
}
