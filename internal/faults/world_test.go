package faults

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/sandbox/sandboxtest"
	"github.com/clubcade/clubcade/internal/store/storetest"
)

const (
	// patience only ends a test that is failing anyway.
	patience = time.Minute
	// glance is how often to look at what gives no sign of changing, as a database does not.
	glance = 200 * time.Millisecond
)

// world is one seed's stand-in, bot, database and members.
type world struct {
	*crowd
	bot *process
	// database is the test's own way in. The bot reaches PostgreSQL through proxy.
	database string
	proxy    *proxy

	blitzes  []*blitz
	blitzing sync.WaitGroup

	changes <-chan sandbox.Change
	// frames holds every state that any message has been in.
	frames []sandbox.Message
}

func newWorld(t *testing.T, chance *rand.Rand, postgres bool, heartbeat time.Duration) *world {
	discord := sandboxtest.Start(t, sandbox.Config{HeartbeatInterval: heartbeat}, sandboxtest.WithoutSchema)
	// A bot that is killed leaves requests unanswered or half sent. The next one
	// cannot know what it had spent, or which of its answers never arrived.
	discord.Expect(sandbox.LateAnswer, sandbox.InvalidBody, sandbox.RateLimited, sandbox.DeadToken)

	w := &world{crowd: newCrowd(t, discord, chance), database: storetest.File(t)}
	w.changes, _ = discord.Subscribe(1 << 14) // It ends with the stand-in.
	url := w.database
	if postgres {
		w.database = storetest.Postgres(t)
		w.proxy, url = startProxy(t, w.database)
	}
	w.bot = startBot(t, discord, "DATABASE_URL="+url)
	t.Cleanup(w.checkOutputForTokens)
	t.Cleanup(w.checkNoOneLostWhoPressedInTime)
	t.Cleanup(w.blitzing.Wait)
	return w
}

func (w *world) checkOutputForTokens() {
	output := w.bot.output.String()
	for _, sent := range w.sent {
		if strings.Contains(output, sent.Token) {
			w.t.Error("the bot printed an interaction's token")
			return
		}
	}
}

// suffer has a fault strike while short clocks are running, and audits what it left.
func (w *world) suffer(fault fault) {
	w.startBlitzes()
	w.t.Log("striking:", fault.name)
	fault.strike(w)
	w.awaitAnswers()
	w.bot.awaitConnected()
	w.audit() // Before the crowd clicks again, which would repaint its messages.
}

// close sees every game to its end, and shuts the bot down.
func (w *world) close() {
	w.t.Log("playing every game out")
	w.finish()
	w.awaitBlitzes()
	w.audit()
	w.bot.stop()
}

// playUntil has the crowd play until a fault has been felt.
func (w *world) playUntil(felt func() bool) {
	eventually(w.t, func() string {
		w.play(1)
		return unless(felt(), "the fault was never felt")
	})
}

// eventually waits until there is no complaint.
func eventually(t testing.TB, complaint func() string) {
	t.Helper()
	for giveUp := time.Now().Add(patience); ; time.Sleep(glance) {
		text := complaint()
		if text == "" {
			return
		}
		if time.Now().After(giveUp) {
			t.Fatalf("after %v, %s", patience, text)
		}
	}
}

func unless(fine bool, complaint string) string {
	if fine {
		return ""
	}
	return complaint
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
