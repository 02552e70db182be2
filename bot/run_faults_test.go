package bot_test

import (
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// watchRun plays one fixed run of Frogger, in which a fault may strike after
// the first frame, and returns the first worlds that its player saw.
func watchRun(t *testing.T, faults ...sandbox.Fault) (seen []string) {
	t.Helper()
	inClub(t, func(t *testing.T, c *club) {
		changes, stop := c.Subscribe(1000)
		defer stop()
		cryptotest.SetGlobalRandom(t, 1)
		run := c.running()
		for _, fault := range faults {
			fault.Match = isEdit
			c.Inject(fault)
		}
		for range 12 {
			pass(5 * time.Second)
			c.Click(c.A, run, "Wait")
		}
		for len(changes) > 0 {
			if frame := world((<-changes).Message); len(seen) == 0 || frame != seen[len(seen)-1] {
				seen = append(seen, frame)
			}
		}
	})
	return seen[:10]
}

func TestAFaultHoldsARunAndNoFrameIsSkippedOrReordered(t *testing.T) {
	want := watchRun(t)
	for name, fault := range map[string]sandbox.Fault{
		"429":         {RetryAfter: 6 * time.Second, Times: 2},
		"5xx":         {Status: 502, Times: 5},
		"slow":        {Delay: 7 * time.Second, Times: 3},
		"lost answer": {Drop: true, AfterApplying: true, Times: 2},
		"dead token":  {Code: sandbox.CodeInvalidWebhookToken, Times: 3},
		"closed":      {Code: sandbox.CodeThreadArchived},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, watchRun(t, fault)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestASlowFrameStaysUpForLonger(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running()
		c.Inject(sandbox.Fault{Match: isEdit, Delay: 4 * time.Second})
		if frames := c.framesDuring(run, 7*time.Second); frames != 1 {
			t.Errorf("%d frames, want the slow one alone for its first 2.5 s", frames)
		}
		if frames := c.framesDuring(run, 2*time.Second); frames != 2 {
			t.Errorf("%d frames in the next 2 s, want the usual pace", frames)
		}
	})
}

func TestAPressCountsWhileAFrameIsBeingReplaced(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running(sandbox.String("style", "text"), sandbox.String("mode", "live"))
		c.Inject(sandbox.Fault{Match: isEdit, Delay: time.Second})
		pass(time.Second)
		if answer := c.Answer(c.Tap(c.A, run, "left")); answer.After > 0 {
			t.Errorf("the press waited %v for the frame", answer.After)
		}
		pass(2 * time.Second)
		c.Says(c.Now(run), "facing left")
	})
}

func TestADeletedMessageEndsARun(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.DeleteMessage(c.running().ID)
		if requests := c.requestsDuring(func() { pass(time.Minute) }); len(requests) != 1 {
			t.Errorf("%d requests, want only the one that finds it gone", len(requests))
		}
		c.Says(c.Run(c.A, "goblins"), "Press an arrow to start")
	})
}

func TestAFloodOfPressesIsAnsweredAndStarvesNoOne(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running()
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: 100 * time.Millisecond, Times: sandbox.Forever})
		var presses []*sandbox.Interaction
		for range 500 {
			press, err := c.Tap(c.A, run, "left")
			if err != nil {
				t.Fatal(err)
			}
			presses = append(presses, press)
		}
		c.Says(c.Run(c.B, "frogger"), "Press an arrow to start")

		busy := 0
		for _, press := range presses {
			if strings.Contains(c.Answer(press, nil).Message.Content, "too busy") {
				busy++
			}
		}
		if busy == 0 || busy == len(presses) {
			t.Errorf("%d of %d presses were turned away, want some", busy, len(presses))
		}
		if frames := c.framesDuring(run, 3*time.Second); frames != 3 {
			t.Errorf("%d frames in the 3 s after the flood, want 3", frames)
		}
	})
}
