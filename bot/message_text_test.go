package bot_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestPigLatinTranslatesWhateverTextAMessageShows(t *testing.T) {
	embed := sandbox.Embed{
		Author: sandbox.EmbedAuthor{Name: "cat"}, Title: "dog", Description: "pig",
		Fields: []sandbox.EmbedField{{Name: "hen", Value: "fox"}}, Footer: sandbox.EmbedFooter{Text: "rat"},
	}
	const ofEmbed = "atcay ogday igpay enhay oxfay atray"
	inClub(t, func(t *testing.T, c *club) {
		for name, test := range map[string]struct {
			message sandbox.Shared
			want    string
		}{
			"forwarded":       {sandbox.Shared{Forwarded: &sandbox.Shared{Content: "hello"}}, "ellohay"},
			"embed":           {sandbox.Shared{Content: "hello", Embeds: []sandbox.Embed{embed}}, "ellohay " + ofEmbed},
			"forwarded embed": {sandbox.Shared{Forwarded: &sandbox.Shared{Embeds: []sandbox.Embed{embed}}}, ofEmbed},
			"components":      {sandbox.Shared{Paragraphs: []string{"cat", "dog"}}, "atcay ogday"},
			"poll":            {sandbox.Shared{Poll: sandbox.Poll{Question: "pet?", Answers: []string{"cat", "dog"}}}, "etpay? atcay ogday"},
		} {
			message, err := c.Share(c.B, c.Channel, test.message)
			if err != nil {
				t.Fatal(err)
			}
			got := c.Answer(c.MessageCommand(c.A, message.ID, "Pig Latin")).Message.Content
			if want := strings.ReplaceAll(test.want, " ", "\n"); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	})
}
