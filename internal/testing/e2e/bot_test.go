package e2e

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTheBotAnswersAndRefereesADuel(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	h.Says(h.Run(h.A, "rps", sandbox.String("move", "rock")), "You picked **rock**")
	h.Says(h.Run(h.A, "piglatin", sandbox.String("text", "Hello, World!")), "elloHay, orldWay!")
	h.Says(h.Play(h.Duel("tictactoe"), "1,1", "1,2", "2,1", "2,2", "3,1"), chattest.Wins(h.A))

	if runtime.GOOS == "windows" {
		return // It has no SIGTERM.
	}
	must(h.t, h.process.Process.Signal(syscall.SIGTERM))
	must(h.t, h.process.Wait())
	if output := h.output.String(); !strings.Contains(output, "oauth2/authorize") || strings.Contains(output, h.Token()) {
		t.Errorf("want an invite link and no token in:\n%s", output)
	}
}

func TestTwentyDuelsLoseNoMoveToAKillAfterEveryRound(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	// Each start repaints, and cannot know what its predecessor has just spent.
	h.Expect(sandbox.RateLimited)
	pairs, boards := make([]chattest.Chat, 20), make([]sandbox.Message, 20)
	for i := range pairs {
		pairs[i] = h.WithNewPlayers()
		boards[i] = pairs[i].Duel("tictactoe")
	}
	for round, move := range drawnGame {
		h.crashAndRestart()
		for i, pair := range pairs {
			pair.Play(boards[i], move)
			pair.Until(func() bool { return chattest.Taken(h.Now(boards[i])) == round+1 }, func() string {
				return fmt.Sprintf("duel %d has %d marks after round %d", i+1, chattest.Taken(h.Now(boards[i])), round+1)
			})
		}
	}
	for _, board := range boards {
		h.Says(h.Now(board), "It is a draw")
	}
}

func TestAMoveCommittedButNotShownIsPaintedAfterAKill(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	h.Expect(sandbox.LateAnswer)
	board := h.Duel("tictactoe")

	answering := make(chan struct{}, 1)
	h.Inject(sandbox.Fault{Hang: true, Match: func(r sandbox.Request) bool {
		if r.IsCallback() {
			answering <- struct{}{}
		}
		return r.IsCallback()
	}})
	_, err := h.Tap(h.A, board, "2,2")
	must(h.t, err)
	<-answering
	h.crashAndRestart()
	h.Eventually(board, chattest.ToMove(h.B))
}

func TestOfEighteenSimultaneousClicksOneIsPlayedAndAllAreAnswered(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	board := h.Duel("tictactoe")
	var clicks []*sandbox.Interaction
	for _, cell := range append(drawnGame, drawnGame...) {
		click, err := h.Tap(h.A, board, cell)
		must(h.t, err)
		clicks = append(clicks, click)
	}
	refused := 0
	for _, click := range clicks {
		if h.Answer(click, nil).Message.PrivateTo == h.A.ID {
			refused++
		}
	}
	if played := chattest.Taken(h.Now(board)); played != 1 || refused != 17 {
		t.Errorf("%d played and %d refused, want 1 and 17", played, refused)
	}
}
