package interact

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// serveStuckCommand serves /try, which takes a minute, and Discord takes 100 ms over each request.
func serveStuckCommand(t *testing.T) chattest.Chat {
	c := serveOneCommand(t, func(context.Context, *Request) (Reply, error) {
		time.Sleep(time.Minute)
		return say("done"), nil
	})
	c.Inject(sandbox.Fault{Times: sandbox.Forever, Delay: 100 * time.Millisecond})
	t.Cleanup(func() { time.Sleep(2 * time.Minute) })
	return c
}

// flood sends /try many times at once, and returns how to count the ones that are taken on.
func flood(t *testing.T, c chattest.Chat, count int, sender func() sandbox.Member) (admitted func() int) {
	sent := make([]*sandbox.Interaction, count)
	for i := range sent {
		var err error
		if sent[i], err = c.Command(sender(), c.Channel, "try", sandbox.Unchecked()); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Wait()
	return func() (admitted int) {
		for _, in := range sent {
			if answer, err := in.Wait(t.Context()); answer.Type == sandbox.DeferredReply {
				admitted++
			} else if err == nil && (answer.Message.PrivateTo == "" || !strings.Contains(answer.Message.Content, "too busy")) {
				t.Errorf("a click was turned away with:\n%s", answer.Message.Content)
			}
		}
		return admitted
	}
}

// The stand-in fails the test if any click goes unanswered for 3 s.
func TestEachLimitLeavesRoomForOthersAndTheRestHearBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := serveStuckCommand(t)
		anyone := func() sandbox.Member { return c.AddMember("C") }
		oneMember := flood(t, c, 300, func() sandbox.Member { return c.A })
		theirServer := flood(t, c, 300, anyone)
		anotherServer := flood(t, c.In(sandbox.ChannelOptions{Guild: c.AddGuild()}), 300, anyone)

		got := [...]int{oneMember(), theirServer(), anotherServer()}
		if want := [...]int{32, 192 - 32, 256 - 192}; got != want {
			t.Errorf("admitted %v, want %v", got, want)
		}
	})
}

func TestAClickDoesNotWaitBehindAnotherServersFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := serveStuckCommand(t)
		c.Expect(sandbox.LateAnswer) // Discord cannot take that many answers in 3 s.
		flood(t, c, 2000, func() sandbox.Member { return c.A })
		elsewhere := c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})
		if flood(t, elsewhere, 1, func() sandbox.Member { return c.B })() != 1 {
			t.Error("the other server's click was not answered in time")
		}
	})
}
