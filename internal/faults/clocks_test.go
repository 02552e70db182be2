package faults

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/chattest"
	"github.com/clubcade/clubcade/internal/sandbox"
)

const (
	shortClock = 5 * time.Second
	// pressEvery is how long a punctual player takes to move, or to try again.
	pressEvery = 1500 * time.Millisecond
	// closeCall is so near the deadline that a press may honestly arrive too late.
	closeCall = time.Second
)

// A blitz is a game on a short clock. One member is punctual: whatever is wrong,
// they keep pressing while the board says that it is their move and that they
// have time. Anyone else in it never presses.
type blitz struct {
	board    string
	punctual sandbox.Member

	mu      sync.Mutex
	presses []timedPress
}

type timedPress struct {
	press
	at time.Time
}

// startBlitzes sets three clocks running: that of a punctual player against a
// member and against the computer, and that of a player who never presses.
func (w *world) startBlitzes() {
	clock := sandbox.Int("clock", int(shortClock.Seconds()))
	duel := pastime{begin: challenge("tictactoe", clock)}
	solo := pastime{begin: command("tictactoe", clock, sandbox.String("level", "easy"))}
	first, second, alone := w.newTable(duel), w.newTable(duel), w.newTable(solo)
	started := []*blitz{
		{board: alone.openBoard(), punctual: alone.players[0]},
		{board: second.openBoard(), punctual: second.players[1]},
		{board: first.openBoard(), punctual: first.players[0]},
	}
	for _, b := range started {
		w.blitzing.Go(func() { w.playPunctually(b) })
	}
	w.blitzes = append(w.blitzes, started...)
}

// openBoard gets a game as far as its first move, and returns its message's id.
func (t *table) openBoard() (id string) {
	eventually(t.t, func() string {
		for range 3 {
			if games := t.games(); len(games) > 0 && !isChallenge(games[len(games)-1]) {
				id = games[len(games)-1].ID
				return ""
			}
			before := len(t.sent)
			t.step()
			t.await(t.sent[before:])
		}
		return "a table cannot start:\n" + t.transcript()
	})
	return id
}

func (w *world) playPunctually(b *blitz) {
	for {
		select {
		case <-w.t.Context().Done():
			return
		case <-time.After(pressEvery):
		}
		board, _ := w.discord.Message(b.board)
		if isOver(board) {
			return
		}
		if deadline, called := b.deadline(board); called && time.Now().Before(deadline) {
			cell := subject(board) + ":" + choices(board)[0]
			b.mu.Lock()
			b.presses = append(b.presses, timedPress{press{b.punctual.ID, cell}, time.Now()})
			b.mu.Unlock()
			_, _ = w.discord.ForcePress(b.punctual, board.ID, cell) // A press that fails was made all the same.
		}
	}
}

var calledToMove = regexp.MustCompile(`^<@(\d+)> to move\. Time runs out <t:(\d+):R>`)

// deadline is by when a board tells the punctual player to move, if it does.
func (b *blitz) deadline(board sandbox.Message) (deadline time.Time, called bool) {
	shown := calledToMove.FindStringSubmatch(status(board))
	if shown == nil || shown[1] != b.punctual.ID {
		return time.Time{}, false
	}
	seconds, err := strconv.ParseInt(shown[2], 10, 64)
	return time.Unix(seconds, 0), err == nil
}

func (b *blitz) pressed() []timedPress {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.presses)
}

// outlastClocks has the crowd play, and returns once every short clock would have run out.
func (w *world) outlastClocks() {
	over := time.After(shortClock + 2*time.Second)
	w.play(2)
	<-over
}

// awaitBlitzes sees that clocks do still run out, since a bot that never called
// time would be fair to the punctual too.
func (w *world) awaitBlitzes() {
	eventually(w.t, func() string {
		for _, b := range w.blitzes {
			if board, _ := w.discord.Message(b.board); !isOver(board) {
				return "this game has not ended:\n" + board.Content
			} else if !strings.Contains(board.Content, "level: easy") && !strings.Contains(status(board), "ran out of time") {
				return "a player who never pressed has not lost on time:\n" + board.Content
			}
		}
		return ""
	})
}

// checkNoOneLostWhoPressedInTime judges each loss on time by the board as it stood just before.
func (w *world) checkNoOneLostWhoPressedInTime() {
	w.collectFrames()
	for _, b := range w.blitzes {
		frames := slices.DeleteFunc(slices.Clone(w.frames), func(frame sandbox.Message) bool { return frame.ID != b.board })
		lost := slices.IndexFunc(frames, func(frame sandbox.Message) bool {
			return strings.HasPrefix(status(frame), chattest.Mention(b.punctual)+" ran out of time")
		})
		if lost < 0 {
			continue
		}
		last := frames[lost-1]
		deadline, called := b.deadline(last)
		if !called {
			w.t.Errorf("a player lost on time while the board hid that it was their move:\n%s", last.Content)
			continue
		}
		for _, p := range b.pressed() {
			if spare := deadline.Sub(p.at); closeCall < spare && spare < shortClock-closeCall {
				w.t.Errorf("a player lost on time who pressed with %v to spare:\n%s", spare.Round(time.Millisecond), frames[lost].Content)
				break
			}
		}
	}
}
