package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

const withThreads = sandbox.UsualPermissions | sandbox.CreatePublicThreads

func inThreadedClub(t *testing.T, test func(t *testing.T, c *club)) {
	t.Helper()
	inClub(t, func(t *testing.T, c *club) {
		c.SetAppPermissions(c.Channel, withThreads)
		test(t, c)
	})
}

// onlyThread waits for the channel's one thread, and returns the club as seen from there.
func (c *club) onlyThread() *club {
	c.t.Helper()
	pass(20 * time.Second)
	threads := c.Threads(c.Channel)
	if len(threads) != 1 {
		c.t.Fatalf("%d threads, want 1", len(threads))
	}
	inside := *c
	inside.Channel = threads[0]
	return &inside
}

func TestAMatchIsPlayedInItsThread(t *testing.T) {
	inThreadedClub(t, func(t *testing.T, c *club) {
		c.Run(c.AddMember("manager", sandbox.ManagesServer), "club settings", sandbox.String("channels", "here"))
		standings := c.begin("swiss", c.A, c.B)
		thread := c.onlyThread()
		board := thread.awaitMessage("Round 1, table 1")
		if len(board.Pinged) != 2 {
			t.Errorf("the board pinged %v, want both players", board.Pinged)
		}
		c.Says(c.Now(standings), "<#"+thread.Channel.ID+">")

		first := c.LastMentioned(board)
		c.Whispers(thread.Move(first, 1, 1), first, "/"+thread.Channel.ID+"/"+board.ID)
		pass(time.Second)
		c.Play(board, "2,2")
		c.Whispers(c.Move(first, 2, 1), first, "/"+thread.Channel.ID+"/")
		c.Whispers(thread.Run(c.A, "tournament standings"), c.A, "Round 1 of 1")
		c.Says(thread.Run(c.C, "tournament pause"), "paused")
		thread.Run(c.C, "tournament resume")
		thread.awaitMessage("/" + board.ID) // The ping.
		thread.Run(c.A, "resign")
		c.Eventually(standings, chattest.Wins(c.B))
		for _, command := range []string{"analyze", "replay"} {
			answer := thread.Run(c.A, command)
			pass(5 * time.Second)
			if got := c.Now(answer); command == "replay" && len(got.Attachments) == 0 || !strings.Contains(strings.ToLower(got.Content), "tic-tac-toe") {
				t.Errorf("/%s in the thread says %q", command, got.Content)
			}
		}
	})
}

func TestTwentyPlayersLeaveOneLineForEachMatch(t *testing.T) {
	inThreadedClub(t, func(t *testing.T, c *club) {
		standings, _ := c.swissOf(20, 3)
		pass(25 * time.Second)
		threads := c.Threads(c.Channel)
		for _, thread := range threads {
			c.Says(c.Now(standings), "<#"+thread.ID+">")
			if inside := c.Messages(thread, c.C); len(inside) != 1 || len(inside[0].Pinged) != 2 {
				t.Errorf("%s has %+v, want one board that pings its players", thread.Name, inside)
			}
		}
		if lines := c.saying(" plays "); len(threads) != 10 || len(lines) != 10 || len(c.saying("to move")) > 0 {
			t.Errorf("%d threads and %d pairings, want 10 of each and no board in the channel", len(threads), len(lines))
		}
	})
}

func TestAThreadIsMadeOnceWhereverTheBotStops(t *testing.T) {
	isPost := func(r sandbox.Request) bool { return r.IsChannel() && r.Method == "POST" && !r.IsThreadStart() }
	for name, step := range map[string]func(sandbox.Request) bool{
		"pairing": isPost,
		"thread":  sandbox.Request.IsThreadStart,
		"board":   func(r sandbox.Request) bool { return isPost(r) && strings.Contains(string(r.Body), "to move") },
	} {
		t.Run(name, func(t *testing.T) {
			inThreadedClub(t, func(t *testing.T, c *club) {
				c.Inject(sandbox.Fault{Match: step, Hang: true, AfterApplying: true})
				c.begin("swiss", c.A, c.B)
				pass(time.Second)
				c.restart()
				if boards, pairings := c.onlyThread().saying("Round 1, table 1"), c.saying(" plays "); len(boards) != 1 || len(pairings) != 1 {
					t.Errorf("%d boards and %d pairings, want one of each", len(boards), len(pairings))
				}
			})
		})
	}
}

func TestWithNoThreadToBeHadTheBoardIsInTheChannel(t *testing.T) {
	for name, hinder := range map[string]func(*club){
		"may not start one":  func(c *club) { c.SetAppPermissions(c.Channel, sandbox.UsualPermissions) },
		"may not post there": func(c *club) { c.SetAppPermissions(c.Channel, withThreads&^sandbox.SendMessagesInThreads) },
		"in a thread": func(c *club) {
			c.Chat = c.In(sandbox.ChannelOptions{Kind: sandbox.Thread, AppPermissions: withThreads})
		},
		"refused": func(c *club) {
			c.Inject(sandbox.Fault{Match: sandbox.Request.IsThreadStart, Code: sandbox.CodeMissingPermissions})
		},
		"at the cap": func(c *club) {
			c.In(sandbox.ChannelOptions{Kind: sandbox.Thread})
			c.LimitThreads(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inThreadedClub(t, func(t *testing.T, c *club) {
				hinder(c)
				standings := c.begin("swiss", c.A, c.B)
				board := c.awaitMessage("Round 1, table 1")
				if len(board.Pinged) != 2 || len(c.saying(" plays ")) > 0 {
					t.Errorf("the board pinged %v, and %d pairings are left", board.Pinged, len(c.saying(" plays ")))
				}
				c.Eventually(standings, chattest.Wins(c.LastMentioned(c.Play(board, topRow...))))
			})
		})
	}
}

func TestALostThreadCostsNoOneAGame(t *testing.T) {
	for name, lose := range map[string]func(*sandbox.Server, sandbox.Channel){
		"deleted":  (*sandbox.Server).DeleteChannel,
		"locked":   (*sandbox.Server).LockThread,
		"archived": (*sandbox.Server).ArchiveThread,
	} {
		t.Run(name, func(t *testing.T) {
			inThreadedClub(t, func(t *testing.T, c *club) {
				standings := c.begin("swiss", c.A, c.B)
				thread := c.onlyThread()
				old := c.Play(thread.awaitMessage("Round 1, table 1"), topRow[:2]...)
				pass(50 * time.Second)
				lose(c.Server, thread.Channel)
				pass(55 * time.Second)
				place := c
				if name == "archived" {
					place = thread
				}
				board := place.awaitMessage("to move")
				if board.ID == old.ID || chattest.Taken(board) != 2 || !slices.Contains(board.Pinged, c.LastMentioned(old).ID) {
					t.Fatalf("want a new board with both moves and a ping, got %+v", board)
				}
				if linked := strings.Contains(c.Now(standings).Content, "<#"); linked != (place == thread) {
					t.Errorf("the standings say:\n%s", c.Now(standings).Content)
				}
				c.Eventually(standings, chattest.Wins(c.LastMentioned(c.Play(board, topRow[2:]...))))
			})
		})
	}
}
