package gateway_test

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
)

const interaction = `{"op":0,"s":%d,"t":"INTERACTION_CREATE","d":%s}`

func TestInteractionsArriveInOrder(t *testing.T) {
	var kept []string
	play(t, func(s *script) {
		p := s.ready()
		for i := range 100 {
			p.say(interaction, i+2, strconv.Itoa(i))
		}
		for i := range 100 {
			if got := kept[i]; got != strconv.Itoa(i) {
				s.Fatalf("interaction %d is %s", i, got)
			}
		}
	}, func(c *gateway.Config) {
		c.OnInteraction = func(raw json.RawMessage) { kept = append(kept, string(raw)) }
	})
}

func TestStrangeEventsDoNoHarm(t *testing.T) {
	play(t, func(s *script) {
		p := s.ready()
		for _, strange := range []string{
			`null`, `not JSON`, `{"op":"0"}`, `{"op":99}`, `{"op":10,"d":{"heartbeat_interval":1}}`,
			`{"op":0,"s":2,"t":"GUILD_CREATE","d":{}}`, // discordgo's Session panics on this
		} {
			p.say("%s", strange)
		}
		// discordgo drops the context, and fails on the layout component.
		const newer = `{"type":3,"context":2,"message":{"components":[{"type":17}]}}`
		p.say(interaction, 3, newer)
		if got := drain(s.interactions); !slices.Equal(got, []string{newer}) {
			s.Errorf("got %v", got)
		}
	})
}

func TestAPanicInACallbackIsLoggedAndSurvived(t *testing.T) {
	play(t, func(s *script) {
		p := s.ready()
		p.say(interaction, 2, "1")
		p.say(interaction, 3, "2")
		if got := strings.Count(s.log.String(), "panicked"); got != 3 {
			s.Errorf("logged %d panics, want 3", got)
		}
	}, func(c *gateway.Config) {
		c.OnInteraction = func(json.RawMessage) { panic("about " + token) }
		c.OnConnection = func(bool) { panic("oops") }
	})
}

func TestStoppingSaysGoodbye(t *testing.T) {
	play(t, func(s *script) {
		p := s.ready()
		s.stopAtOnce()
		if code := p.closeCode(); code != 1000 {
			s.Errorf("closed with %d, want 1000", code)
		}
		if got := drain(s.states); !slices.Equal(got, []bool{true, false}) {
			s.Errorf("connection states %v", got)
		}
	})
}

func TestStopsAtOnceWhateverItAwaits(t *testing.T) {
	t.Run("Hello", func(t *testing.T) {
		play(t, func(s *script) { s.next(); s.stopAtOnce() })
	})
	t.Run("the next attempt", func(t *testing.T) {
		play(t, func(s *script) { s.ready().say(`{"op":9}`); s.stopAtOnce() })
	})
	t.Run("the upgrade", func(t *testing.T) {
		play(t, (*script).stopAtOnce, func(c *gateway.Config) {
			c.Dial = func(context.Context, string, string) (net.Conn, error) {
				ours, silent := net.Pipe()
				go func() { _, _ = io.Copy(io.Discard, silent) }()
				return ours, nil
			}
		})
	})
}

func (s *script) stopAtOnce() {
	s.Helper()
	synctest.Wait()
	start := time.Now()
	s.stop()
	if err := <-s.result; err != nil || time.Since(start) > 0 {
		s.Errorf("Run returned %v after %v", err, time.Since(start))
	}
}
