package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/render"
)

var wholeParties = flag.Bool("whole-parties", false, "play real-time parties to their ends, which takes minutes, instead of leaving after one kill")

func TestPartiesFinishThroughAKillInEveryRound(t *testing.T) {
	t.Parallel()
	parties := map[string]func(h *host, database string){
		"rps":     pickThroughKills,
		"frogger": liveParty{"frogger", regexp.MustCompile(`\d+ kiss`)}.playThroughKills,
		"goblins": liveParty{"goblins", regexp.MustCompile(`Turn \d+ of`)}.playThroughKills,
	}
	// They mostly wait, so more run at once than t.Parallel would allow.
	var running sync.WaitGroup
	for engine, newDatabase := range map[string]func(testing.TB) string{"SQLite": storetest.File, "PostgreSQL": storetest.Postgres} {
		for game, play := range parties {
			running.Go(func() {
				t.Run(game+" on "+engine, func(t *testing.T) {
					database := newDatabase(t)
					h := newStoppedHost(t, sandbox.Config{})
					h.settings = []string{"DATABASE_URL=" + database}
					// A bot that is killed leaves requests unanswered or half sent, and the next cannot know what it had spent.
					h.Expect(sandbox.LateAnswer, sandbox.InvalidBody, sandbox.RateLimited, sandbox.DeadToken)
					h.start()
					play(h, database)
				})
			})
		}
	}
	running.Wait()
}

// pickThroughKills has the winner pick only before each kill, so a lost pick costs them points.
func pickThroughKills(h *host, _ string) {
	const rounds = 5
	party := h.PartyOf("rps", 3)
	for round := 1; round <= rounds; round++ {
		h.Eventually(party.Message, fmt.Sprintf("Round %d of %d", round, rounds))
		h.pick(party.Players[0], party.Message, "rock")
		h.crashAndRestart()
		for _, loser := range party.Players[1:] {
			h.pick(loser, party.Message, "scissors")
		}
	}
	h.Says(h.Eventually(party.Message, chattest.Wins(party.Players[0])), fmt.Sprint(2*rounds, " points"))
}

// pick presses again if it comes so soon that it is taken for a press of the round before.
func (h *host) pick(member sandbox.Member, board sandbox.Message, move string) {
	if answer := h.Click(member, board, move); answer.PrivateTo != "" && !strings.Contains(answer.Content, "You picked") {
		time.Sleep(time.Second)
		h.Click(member, board, move)
	}
}

// liveParty is a real-time game, and the part of a frame that changes with each of its rounds.
type liveParty struct {
	game  string
	round *regexp.Regexp
}

// roundOf is empty for a frame in which nothing moves.
func (p liveParty) roundOf(frame sandbox.Message) string {
	if !strings.Contains(frame.Content, "The arrows move") {
		return ""
	}
	return strings.Join(p.round.FindAllString(frame.Content, -1), ", ")
}

// playThroughKills has two members press at random beside the computer, which gets a race its kisses.
func (p liveParty) playThroughKills(h *host, database string) {
	changes, _ := h.Subscribe(1 << 12) // It ends with the stand-in.
	message := h.Run(h.A, "party", sandbox.String("game", p.game))
	h.Click(h.B, message, "Join")
	h.Click(h.A, message, "Add computer")
	h.Click(h.A, message, "Start")

	chance, killedIn := rand.New(rand.NewPCG(7, 7)), map[string]bool{"": true}
	for frame := h.Now(message); !h.Control(message, "up").Disabled; frame = h.nextFrame(frame) {
		for _, member := range []sandbox.Member{h.A, h.B} {
			_, err := h.Tap(member, message, []string{"up", "down", "left", "right"}[chance.IntN(4)])
			must(h.t, err)
		}
		switch round := p.roundOf(frame); {
		case round != "" && len(killedIn) > 1 && !*wholeParties && frame.Edits >= 10:
			h.Click(h.A, message, "Leave")
			h.Click(h.B, message, "Leave")
		case !killedIn[round]:
			killedIn[round] = true
			h.crashAndRestart()
		}
	}
	h.kill()

	var frames []sandbox.Message
	for len(changes) > 0 {
		frames = append(frames, (<-changes).Message)
	}
	stored := storedMatch(h.t, database, h.Now(message))
	checkEveryBeatWasShown(h.t, stored, frames)
	spared := slices.ContainsFunc(frames, func(frame sandbox.Message) bool { return !killedIn[p.roundOf(frame)] })
	if *wholeParties && (spared || stored.Ending != match.PlayedOut) {
		h.t.Errorf("it ended as %s, and a round had no kill: %t", stored.Ending, spared)
	}
	h.t.Logf("%d beats and %d kills", len(stored.Turns)/len(stored.Players), len(killedIn)-1)
}

func (h *host) nextFrame(last sandbox.Message) sandbox.Message {
	h.Until(func() bool { return h.Now(last).Edits > last.Edits }, func() string { return "the party is stuck at:\n" + last.Content })
	return h.Now(last)
}

func storedMatch(t testing.TB, database string, message sandbox.Message) *match.Match {
	db, err := store.Open(t.Context(), database)
	must(t, err)
	defer db.Close()
	id, _, _ := strings.Cut(message.Rows[0][0].CustomID, ":")
	record, err := db.Matches().Get(t.Context(), ids.Match(id))
	must(t, err)
	return match.Replay(*record, builtin.Games())
}

// checkEveryBeatWasShown replays a stored party, and finds each of its worlds among the frames, in order.
func checkEveryBeatWasShown(t testing.TB, m *match.Match, frames []sandbox.Message) {
	state, _, turns := m.LastRound()
	for beat := range slices.Chunk(turns, len(m.Players)) {
		var err error
		for _, turn := range beat {
			state, err = state.Play(turn.Seat, turn.Move)
			must(t, err)
		}
		world, _ := render.Emoji(*m.Definition.View(state).Scene)
		shown := slices.IndexFunc(frames, func(frame sandbox.Message) bool { return strings.Contains(frame.Content, strings.TrimSpace(world)) })
		if shown < 0 {
			t.Fatalf("this was played, and not shown in its turn:\n%s", world)
		}
		frames = frames[shown+1:]
	}
}
