package gateway_test

import (
	"context"
	"errors"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
)

const (
	startURL  = "start.test/?encoding=json&v=10"
	resumeURL = "resume.test/?encoding=json&v=10"
)

func TestResumesAtTheResumeURL(t *testing.T) {
	for name, interrupt := range map[string]func(*peer){
		"dropped":        func(p *peer) { p.socket.Close() },
		"op 7":           func(p *peer) { p.say(`{"op":7}`) },
		"resumable op 9": func(p *peer) { p.say(`{"op":9,"d":true}`) },
		"close 1001":     func(p *peer) { p.closeWith(1001) },
		"close 4008":     func(p *peer) { p.closeWith(4008) },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(s *script) {
				first := s.ready()
				first.say(`{"op":0,"s":7,"t":"SOMETHING_NEW","d":{}}`)
				interrupt(first)
				if code := first.closeCode(); code == 1000 || code == 1001 {
					s.Errorf("closed with %d, which ends the session", code)
				}

				second := s.next()
				got, want := second.hello(resume), `{"token":"the-bot-token","session_id":"abc","seq":7}`
				if got != want || second.url != resumeURL {
					s.Errorf("resumed at %s with %s, want %s with %s", second.url, got, resumeURL, want)
				}
				second.say(`{"op":0,"s":8,"t":"INTERACTION_CREATE","d":"missed"}`)
				second.say(`{"op":0,"s":9,"t":"RESUMED","d":null}`)
				if got := drain(s.interactions); !slices.Equal(got, []string{`"missed"`}) {
					s.Errorf("replayed %v", got)
				}
				if got := drain(s.states); !slices.Equal(got, []bool{true, false, true}) {
					s.Errorf("connection states %v", got)
				}
			})
		})
	}
}

func TestIdentifiesAfreshWhenTheSessionIsOver(t *testing.T) {
	for _, code := range []int{4003, 4007, 4009} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			play(t, func(s *script) {
				s.ready().closeWith(code)
				if p := s.ready(); p.url != startURL {
					s.Errorf("identified at %s", p.url)
				}
			})
		})
	}
}

func TestWaitsBeforeIdentifyingAfterOp9(t *testing.T) {
	play(t, func(s *script) {
		s.ready().say(`{"op":9,"d":false}`)
		start := time.Now()
		s.ready()
		if waited := time.Since(start); waited < time.Second || waited > 5*time.Second {
			s.Errorf("waited %v, want 1 to 5 s", waited)
		}
	})
}

func TestGivesUpOnASessionThatWillNotResume(t *testing.T) {
	play(t, func(s *script) {
		s.ready().socket.Close()
		for range 3 {
			p := s.next()
			p.hello(resume)
			p.socket.Close()
		}
		s.ready()
	})
}

func TestSurvivesABadHandshake(t *testing.T) {
	for name, misbehave := range map[string]func(*peer){
		"no Hello":         func(*peer) {},
		"READY, no Hello":  func(p *peer) { p.sayReady() },
		"no interval":      func(p *peer) { p.say(`{"op":10,"d":{}}`) },
		"op 7 before":      func(p *peer) { p.say(`{"op":7}`) },
		"op 7 after":       func(p *peer) { p.hello(identify); p.say(`{"op":7}`) },
		"op 9 after":       func(p *peer) { p.hello(identify); p.say(`{"op":9,"d":false}`) },
		"unreadable READY": func(p *peer) { p.hello(identify); p.say(`{"op":0,"t":"READY","d":[]}`) },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(s *script) {
				start := time.Now()
				misbehave(s.next())
				s.ready()
				if got := drain(s.states); !slices.Equal(got, []bool{true}) || time.Since(start) > 16*time.Second {
					s.Errorf("connection states %v after %v", got, time.Since(start))
				}
			})
		})
	}
}

func TestGivesUpOnReadyWhenBeatsGoUnanswered(t *testing.T) {
	play(t, func(s *script) {
		s.next().hello(identify)
		start := time.Now()
		s.ready()
		if took := time.Since(start); took > 2*heartbeat+time.Second {
			s.Errorf("reconnected after %v", took)
		}
	})
}

func TestHeartbeatsDuringTheHandshakeAreHarmless(t *testing.T) {
	play(t, func(s *script) {
		p := s.next()
		p.say(`{"op":11}`)
		p.say(`{"op":1}`)
		if got := p.hello(identify); !strings.Contains(got, `"intents":0`) {
			s.Errorf("identified with %s", got)
		}
		p.say(`{"op":11}`)
		p.say(`{"op":1}`)
		if got := p.expect(1); got != "null" {
			s.Errorf("a beat before any event carried %s", got)
		}
		p.sayReady()
		if got := drain(s.states); !slices.Equal(got, []bool{true}) {
			s.Errorf("connection states %v", got)
		}
	})
}

func TestOneMissedAckEndsTheConnection(t *testing.T) {
	play(t, func(s *script) {
		p := s.ready()
		for range 5 {
			if got := p.expect(1); got != "1" {
				s.Errorf("a beat carried sequence %s", got)
			}
			p.say(`{"op":11}`)
		}
		p.expect(1)
		unanswered := time.Now()
		s.next().hello(resume)
		if took := time.Since(unanswered); took < heartbeat || took > heartbeat+time.Second {
			s.Errorf("reconnected after %v, want just over %v", took, heartbeat)
		}
	})
}

func TestFatalCloseCodesEndTheRun(t *testing.T) {
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			play(t, func(s *script) {
				p := s.next()
				p.hello(identify)
				p.closeWith(code)
				err := <-s.result
				if err == nil || errors.Is(err, gateway.ErrBadToken) != (code == 4004) || strings.Contains(err.Error(), token) {
					s.Fatalf("Run returned %v", err)
				}
				if aboutShards := code == 4010 || code == 4011; strings.Contains(err.Error(), "DISCORD_SHARDS") != aboutShards {
					s.Errorf("Run returned %v", err)
				}
			})
		})
	}
}

func TestHeedsTheAnswerToAskingForTheURL(t *testing.T) {
	answers := []error{errors.New("offline"), &rest.Error{Kind: rest.RateLimited, RetryAfter: time.Hour}, &rest.Error{Kind: rest.BadToken}}
	play(t, func(s *script) {
		start := time.Now()
		if err := <-s.result; !errors.Is(err, gateway.ErrBadToken) || time.Since(start) < time.Hour {
			s.Errorf("Run returned %v after %v", err, time.Since(start))
		}
	}, func(c *gateway.Config) {
		c.URL = func(context.Context) (_ string, err error) {
			err, answers = answers[0], answers[1:]
			return "", err
		}
	})
}

func TestADayOfLostSessionsStaysWithinTheIdentifyLimit(t *testing.T) {
	play(t, func(s *script) {
		identifies := 0
		for start := time.Now(); time.Since(start) < 24*time.Hour; identifies++ {
			p := s.ready()
			time.Sleep(31 * time.Second) // long enough to reset the back-off
			p.closeWith(4009)
		}
		if identifies >= 1000 {
			s.Errorf("%d identifies in a day", identifies)
		}
	})
}

func TestBacksOffThroughAnOutageAndReturnsSoonAfter(t *testing.T) {
	var dials atomic.Int32
	play(t, func(s *script) {
		time.Sleep(time.Hour)
		over := time.Now()
		s.ready()
		if dials.Load() > 130 || time.Since(over) > time.Minute {
			s.Errorf("dialled %d times, and was back %v after the outage", dials.Load(), time.Since(over))
		}
	}, func(c *gateway.Config) {
		dial, over := c.Dial, time.Now().Add(time.Hour)
		c.Dial = func(ctx context.Context, network, addr string) (net.Conn, error) {
			if dials.Add(1); time.Now().Before(over) {
				return nil, errors.New("network is unreachable")
			}
			return dial(ctx, network, addr)
		}
	})
}
