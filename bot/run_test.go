package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// framesDuring counts how often a message is redrawn while time passes.
func (c *club) framesDuring(message sandbox.Message, d time.Duration) int {
	before := c.Now(message).Edits
	pass(d)
	return c.Now(message).Edits - before
}

// running starts Frogger with the frog safe on its bank, half-way between two beats.
func (c *club) running(options ...sandbox.Option) sandbox.Message {
	run := c.Run(c.A, "frogger", options...)
	c.Click(c.A, run, "Wait")
	pass(1500 * time.Millisecond)
	return run
}

func TestTheFirstMessageHasQualifiedArrowsAndWaitsForAPress(t *testing.T) {
	for _, game := range []string{"frogger", "goblins"} {
		inClub(t, func(t *testing.T, c *club) {
			run := c.Run(c.A, game)
			for _, arrow := range []string{"\u2b05\ufe0f", "\u2b06\ufe0f", "\u2b07\ufe0f", "\u27a1\ufe0f", "Pause", "Quit"} {
				c.Control(run, arrow)
			}
			if frames := c.framesDuring(run, time.Hour); frames != 0 {
				t.Errorf("%s drew %d frames before its first press", game, frames)
			}
			if answer := c.Answer(c.Tap(c.A, run, "left")); answer.Type != sandbox.DeferredUpdate {
				t.Errorf("a press was answered with type %d", answer.Type)
			}
			if frames := c.framesDuring(run, 3500*time.Millisecond); frames != 3 {
				t.Errorf("%s drew %d frames in 3.5 s with no press, want 3", game, frames)
			}
		})
	}
}

func TestOnlyTheOwnerSteers(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		run := c.Run(c.A, "frogger")
		for _, button := range []string{"up", "Pause", "Quit"} {
			c.Whispers(c.Click(c.C, run, button), c.C, "belongs to someone else")
		}
		c.Whispers(c.Move(c.A, 1, 1), c.A, "no such move")
		pass(time.Minute)
		c.Says(c.Now(run), "Press an arrow to start")
	})
}

func TestARunPausesUntilTheNextArrow(t *testing.T) {
	for name, interrupt := range map[string]func(*club, sandbox.Message){
		"by its button": func(c *club, run sandbox.Message) { c.Click(c.A, run, "Pause") },
		"when idle":     func(*club, sandbox.Message) { pass(match.IdleAfter) },
		"on a restart": func(c *club, _ sandbox.Message) {
			c.stop()
			pass(5 * time.Second) // On PostgreSQL a shorter gap is one replica taking over from another.
			c.start()
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				run := c.running()
				interrupt(c, run)
				before := c.Now(run)
				pass(time.Second)
				c.Says(c.Now(run), "Paused")
				if got, want := world(c.Now(run)), world(before); got != want {
					t.Errorf("the world moved from\n%s\nto\n%s", want, got)
				}
				if requests := c.requestsDuring(func() { pass(time.Hour) }); len(requests) > 0 {
					t.Errorf("a paused run made %d requests", len(requests))
				}
				c.Click(c.A, run, "left")
				if frames := c.framesDuring(run, 2500*time.Millisecond); frames != 2 {
					t.Errorf("%d frames in the 2.5 s after resuming, want 2", frames)
				}
			})
		})
	}
}

// world is a frame without its status line.
func world(frame sandbox.Message) string {
	return frame.Content[:strings.LastIndex(frame.Content, "\n")]
}

func TestQuitShowsTheScoreAndPlayAgain(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running(sandbox.String("style", "ascii"))
		c.Says(c.Click(c.A, run, "Quit"), "Game over", "score of 0")
		c.Whispers(c.Click(c.A, run, "up"), c.A, "is over")
		if frames := c.framesDuring(run, time.Minute); frames != 0 {
			t.Errorf("%d frames after the end", frames)
		}
		c.Whispers(c.Click(c.C, run, "Play again"), c.C, "belongs to someone else")
		c.Says(c.Click(c.A, run, "Play again"), "```", "Press an arrow to start")
	})
}

func TestStepAndTextModesMoveOnlyOnAPress(t *testing.T) {
	for _, option := range []sandbox.Option{sandbox.String("mode", "step"), sandbox.String("style", "text")} {
		inClub(t, func(t *testing.T, c *club) {
			run := c.Run(c.A, "goblins", option)
			moved := c.Click(c.A, run, "up")
			if frames := c.framesDuring(run, time.Hour); frames != 0 || world(moved) == world(run) {
				t.Errorf("want one step and then nothing, got %d more frames after:\n%s", frames, moved.Content)
			}
			for !strings.Contains(moved.Content, "score of") {
				moved = c.Click(c.A, run, "stop")
			}
			c.Control(run, "Play again")
		})
	}
}

func TestThirtyRunsShareAChannelAtFullSpeed(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Inject(sandbox.Fault{Match: isEdit, Delay: 100 * time.Millisecond, Times: sandbox.Forever})
		const seconds = 30
		players, runs := make([]sandbox.Member, 30), make([]sandbox.Message, 30)
		for i := range runs {
			players[i] = c.AddMember("player")
			runs[i] = c.Run(players[i], "frogger")
		}
		for range seconds / 10 {
			for i, run := range runs {
				c.Click(players[i], run, "left")
			}
			pass(10 * time.Second)
		}
		for _, run := range runs {
			if rate := float64(c.Now(run).Edits) / seconds; rate < 0.8 {
				t.Errorf("%.2f frames a second, want 0.8", rate)
			}
		}
		if limited := c.Counts().RateLimited; limited > 0 {
			t.Errorf("%d answers of 429", limited)
		}
	})
}
