package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// unusedEndpoint is never reached, as no member acts while it is set.
const unusedEndpoint = "https://clubcade.invalid/interactions"

func TestHealthNamesWhatKeepsTheBotFromDiscord(t *testing.T) {
	for cause, spoil := range map[string]func(site){
		"DISCORD_TOKEN":  func(s site) { s.ResetToken() },
		"banned":         func(s site) { s.Ban(time.Hour) },
		"no good answer": func(s site) { s.Inject(sandbox.Fault{Status: 503, Times: sandbox.Forever}) },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			s := openEndpoint(t)
			s.Expect(sandbox.Unauthorized)
			spoil(s)
			s.awaitPage("/healthz", 503, cause)
			before := s.Counts().Requests
			for range 10 {
				s.awaitPage("/healthz", 503, cause)
			}
			if more := s.Counts().Requests - before; more > 0 {
				t.Errorf("ten more health checks made %d requests", more)
			}
		})
	}
}

func TestAnEndpointURLIsUnhealthyOnlyForTheGateway(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{})
	discord.SetEndpointURL(unusedEndpoint)
	openSite(t, discord, discord.PublicKey()).awaitPage("/healthz", 200, "ok")
	s := openSite(t, discord, "")
	s.Until(func() bool { return s.Gateway().Connected }, func() string { return "the bot did not connect" })
	s.awaitPage("/healthz", 503, "Interactions Endpoint URL")
}

func TestAnEndpointURLIsLoggedWhenItIsSetAndWhenItIsCleared(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.SetEndpointURL(unusedEndpoint)
		pass(time.Hour)
		if times := strings.Count(c.output.String(), "Interactions Endpoint URL"); times != 1 {
			t.Errorf("the cause was logged %d times, want once", times)
		}
		c.SetEndpointURL("")
		pass(20 * time.Second)
		if !strings.Contains(c.output.String(), "can work again") {
			t.Error("the cure was not logged")
		}
	})
}

func TestABanHoldsEveryRouteUntilItIsOver(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Expect(sandbox.LateAnswer, sandbox.DeadToken)
		board := c.Duel("tictactoe", sandbox.Int("clock", 3600))
		c.Ban(10 * time.Minute)
		for _, member := range []sandbox.Member{c.A, c.C, c.C} {
			if _, err := c.Tap(member, board, "2,2"); err != nil {
				t.Fatal(err)
			}
			pass(3 * time.Minute)
		}
		if refused := c.Counts().RateLimited; refused != 1 || !strings.Contains(c.output.String(), "banned") {
			t.Errorf("%d requests met the ban, want one, and the cause in the log", refused)
		}
		pass(2 * time.Minute)
		c.Says(c.Now(board), chattest.ToMove(c.B))
		c.Says(c.Click(c.B, board, "1,1"), chattest.ToMove(c.A))
	})
}

func TestARefusedTokenIsTriedOnlyOnceAMinute(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Expect(sandbox.Unauthorized)
		c.Duel("tictactoe", sandbox.Int("clock", 3600))
		pass(20 * time.Minute)
		c.ResetToken()
		c.Whispers(c.Move(c.A, 1, 1), c.A, "You played")
		pass(10 * time.Minute)
		if refused := len(c.Violations()); refused > 11 || !strings.Contains(c.output.String(), "DISCORD_TOKEN") {
			t.Errorf("%d requests were refused in ten minutes, want 11 at most, and the cause in the log", refused)
		}
		if strings.Contains(c.output.String(), "can work again") {
			t.Error("the trouble was taken to be over between two tries")
		}
	})
}
