package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

func TestTheHostsPolicyAndContactReachMembers(t *testing.T) {
	chat := chattest.New(t, sandboxtest.Start(t, sandbox.Config{}))
	serveShards(t, chat, "PRIVACY_URL=https://club.example/privacy", "SUPPORT_CONTACT=ada@club.example")
	awaitShards(chat, 0)
	chat.Run(chat.A, "help")
	chat.Until(func() bool {
		return slices.ContainsFunc(chat.Messages(chat.Channel, chat.A), func(message sandbox.Message) bool {
			return strings.Contains(message.Content, "<https://club.example/privacy>") && strings.Contains(message.Content, "ada@club.example")
		})
	}, func() string { return "/help gave no policy and contact" })
}
