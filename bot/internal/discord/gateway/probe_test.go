package gateway_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// quiet is a ready connection whose next regular beat is a whole interval away.
func (s *script) quiet() *peer {
	p := s.ready()
	p.expect(1)
	p.say(`{"op":11}`)
	return p
}

// ask starts a probe, whose verdict goes to the channel.
func (s *script) ask(verdicts chan error) {
	go func() { verdicts <- s.probe.Alive(s.Context(), 0) }()
	synctest.Wait()
}

func TestAProbeWaitsForTheAnswerToALaterBeat(t *testing.T) {
	play(t, func(s *script) {
		p, verdicts := s.quiet(), make(chan error, 1)
		p.say(`{"op":11}`) // answers nothing
		p.say(`{"op":1}`)
		p.expect(1)
		s.ask(verdicts)
		p.expect(1)
		p.say(`{"op":11}`)
		if got := drain(verdicts); len(got) > 0 {
			s.Fatalf("the answer to an earlier beat gave the verdict %v", got)
		}
		p.say(interaction, 2, "1")
		p.say(`{"op":11}`)
		if err := <-verdicts; err != nil || len(s.interactions) != 1 {
			s.Errorf("the verdict is %v, after %d interactions", err, len(s.interactions))
		}
	})
}

func TestProbesShareOneBeatASecond(t *testing.T) {
	play(t, func(s *script) {
		p, verdicts := s.quiet(), make(chan error, 1000)
		beats := 0
		for range 1000 {
			s.ask(verdicts)
			time.Sleep(10 * time.Millisecond)
			for range drain(p.frames) {
				beats++
				p.say(`{"op":11}`)
			}
		}
		if got := drain(verdicts); beats != 11 || len(got) != 1000 || errors.Join(got...) != nil {
			s.Errorf("%d beats in 10 s gave %d verdicts, with the errors %v", beats, len(got), errors.Join(got...))
		}
	})
}

func TestAProbeFailsAtOnceWithoutASession(t *testing.T) {
	play(t, func(s *script) {
		verdicts := make(chan error, 3)
		p := s.next()
		p.hello(identify)
		s.ask(verdicts) // before READY
		p.sayReady()
		s.ask(verdicts) // cut short
		p.socket.Close()
		s.ask(verdicts) // afterwards
		if got := drain(verdicts); len(got) != 3 || slices.Contains(got, nil) {
			s.Errorf("the verdicts are %v", got)
		}
	})
}

func TestACallerWhoGivesUpLeavesTheConnectionAlone(t *testing.T) {
	play(t, func(s *script) {
		s.quiet()
		ctx, cancel := context.WithTimeout(s.Context(), time.Second)
		defer cancel()
		err := s.probe.Alive(ctx, 0)
		time.Sleep(10 * time.Second)
		if states := drain(s.states); !errors.Is(err, context.DeadlineExceeded) || !slices.Equal(states, []bool{true}) {
			s.Errorf("the verdict is %v, and the connection states %v", err, states)
		}
	})
}

func TestAProbeFindsASilentLinkAndTheResumeBringsWhatWasMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		discord := sandboxtest.StartInMemory(t, sandbox.Config{})
		member, channel := discord.AddMember("A"), discord.AddChannel(sandbox.ChannelOptions{})
		var probe gateway.Probe
		var taken atomic.Int32
		states := make(chan bool, 10)
		client := newClient(t, discord)
		go func() {
			_ = gateway.RunShards(t.Context(),
				gateway.Config{Token: discord.Token(), URL: client.GatewayURL, Dial: discord.Dial, OnInteraction: func(json.RawMessage) { taken.Add(1) }},
				gateway.Shards{IDs: []int{0}, Count: 1, Probe: &probe, OnConnection: func(_ int, up bool) { states <- up }})
		}()
		<-states
		if err := probe.Alive(t.Context(), 0); err != nil {
			t.Fatalf("a live link: %v", err)
		}

		discord.SilenceGateway()
		if _, err := discord.Command(member, channel, "ping", sandbox.Unchecked()); err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		if err := probe.Alive(t.Context(), 0); err == nil || time.Since(start) != 5*time.Second || taken.Load() != 0 {
			t.Errorf("a silent link: %v after %v and %d interactions", err, time.Since(start), taken.Load())
		}
		time.Sleep(2 * time.Second)
		if got := drain(states); !slices.Equal(got, []bool{false, true}) || taken.Load() != 1 || discord.Gateway().Resumes != 1 {
			t.Errorf("connection states %v, %d interactions, %+v", got, taken.Load(), discord.Gateway())
		}
		if err := probe.Alive(t.Context(), 0); err != nil {
			t.Errorf("the resumed link: %v", err)
		}
	})
}
