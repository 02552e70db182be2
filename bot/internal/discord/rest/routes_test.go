package rest

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestWhatIsSent(t *testing.T) {
	const (
		answer  = "POST /interactions/7/" + pressToken + "/callback"
		hook    = " /webhooks/1/" + pressToken
		message = `{"content":"hello","components":[],"attachments":[],"allowed_mentions":{"parse":[]`
		command = `[{"name":"rps","options":null`
	)
	private := Message{Content: "hello", Private: true, Ping: []string{"5", "4", "5"}}
	commands := []Command{{ApplicationCommand: discordgo.ApplicationCommand{Name: "rps"}, IntegrationTypes: []int{0, 1}, Contexts: []int{2}}}
	for name, c := range map[string]struct {
		call        func(*script) error
		route, body string
	}{
		"reply": {
			func(s *script) error { return s.Reply(s.Context(), press, private) },
			answer, `{"type":4,"data":` + message + `,"users":["4","5"]},"flags":64}}`},
		"reply with id": {
			func(s *script) error { return errorOf(s.ReplyWithID(s.Context(), press, hello)) },
			answer + "?with_response=true", `{"type":4,"data":` + message + `}}}`},
		"update has no nulls and no flags": {
			func(s *script) error { return s.Update(s.Context(), press, private) },
			answer, `{"type":7,"data":` + message + `,"users":["4","5"]}}}`},
		"defer": {
			func(s *script) error { return s.DeferReply(s.Context(), press, true) },
			answer, `{"type":5,"data":{"flags":64}}`},
		"acknowledge": {
			func(s *script) error { return s.Acknowledge(s.Context(), press) },
			answer, `{"type":6}`},
		"no suggestions": {
			func(s *script) error { return s.Suggest(s.Context(), press, nil) },
			answer, `{"type":8,"data":{"choices":[]}}`},
		"edit original": {
			func(s *script) error { return errorOf(s.EditOriginal(s.Context(), pressToken, hello)) },
			"PATCH" + hook + "/messages/@original", message + "}}"},
		"delete original": {
			func(s *script) error { return s.DeleteOriginal(s.Context(), pressToken) },
			"DELETE" + hook + "/messages/@original", ""},
		"follow-up": {
			func(s *script) error { return errorOf(s.FollowUp(s.Context(), pressToken, hello)) },
			"POST" + hook, message + "}}"},
		"edit message": {
			func(s *script) error { return s.edit(3) },
			"PATCH /channels/3/messages/9", message + "}}"},
		"global commands": {
			func(s *script) error { return s.SetCommands(s.Context(), "", commands) },
			"PUT /applications/1/commands", command + `,"integration_types":[0,1],"contexts":[2]}]`},
		"a server's commands": {
			func(s *script) error { return s.SetCommands(s.Context(), "2", commands) },
			"PUT /applications/1/guilds/2/commands", command + "}]"},
		"no commands": {
			func(s *script) error { return s.SetCommands(s.Context(), "2", nil) },
			"PUT /applications/1/guilds/2/commands", "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, always(204, ""), func(s *script) {
				if err := c.call(s); err != nil {
					s.Fatal(err)
				}
				got := s.requests()[len(s.requests())-1]
				route, want := got.Method+" "+got.Host+got.RequestURI, strings.Replace(c.route, " ", " discord.test/base/v10", 1)
				if route != want || got.body != c.body {
					s.Errorf("sent %s %s\nwant %s %s", route, got.body, want, c.body)
				}
				if signed := got.Header.Get("Authorization") == "Bot "+botToken; signed == strings.Contains(route, pressToken) {
					s.Errorf("carries the bot's token: %v", signed)
				}
			})
		})
	}
}

func TestNewRefusesBadSettings(t *testing.T) {
	for _, config := range []Config{
		{Token: ""}, {Token: botToken + "\r"},
		{Token: botToken, APIURL: "localhost:8080"}, {Token: botToken, APIURL: "ws://discord.test"},
	} {
		if _, err := New(config); err == nil || strings.Contains(err.Error(), botToken) {
			t.Errorf("New(%q, %q): %v", config.Token, config.APIURL, err)
		}
	}
}

func TestNoGatewayURLWhenTheDaysSessionsAreUsedUp(t *testing.T) {
	play(t, always(200, `{"url":"ws://x","session_start_limit":{"total":1000,"remaining":0,"reset_after":60000}}`), func(s *script) {
		if _, err := s.GatewayURL(s.Context()); KindOf(err) != RateLimited || RetryAfter(err).Seconds() != 60 {
			s.Errorf("got %v, retry after %v", err, RetryAfter(err))
		}
	})
}
