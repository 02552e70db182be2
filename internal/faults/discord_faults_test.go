package faults

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

var kills = []fault{
	{"SIGKILL between clicks", func(w *world) {
		w.bot.kill()
		w.bot.restart()
	}},
	{"SIGKILL amid clicks", func(w *world) {
		clicks := w.click()
		w.await(clicks[:w.chance.IntN(len(clicks)/2+1)])
		w.bot.kill()
		w.bot.restart()
	}},
	{"SIGKILL before answers land", killDuring(sandbox.Fault{Hang: true})},
	{"SIGKILL as answers land", killDuring(sandbox.Fault{Hang: true, AfterApplying: true})},
}

func killDuring(hang sandbox.Fault) func(*world) {
	return func(w *world) {
		hits := w.inject(hang, 1)
		clicks := w.click()
		eventually(w.t, func() string { return unless(int(hits.Load()) >= len(clicks)/2, "the bot is not answering") })
		w.bot.kill()
		w.discord.ClearFaults()
		w.bot.restart()
	}
}

var longSilence = fault{"gateway silent past a deadline", func(w *world) {
	w.discord.SilenceGateway()
	w.outlastClocks()
}}

const discordsHeartbeat = 41250 * time.Millisecond

// heartbeatFor is quick, so that a silent connection is soon found out, unless the silence has to last.
func heartbeatFor(faults []fault) time.Duration {
	if slices.ContainsFunc(faults, func(f fault) bool { return f.name == longSilence.name }) {
		return discordsHeartbeat
	}
	return 2 * time.Second
}

func gatewayFaults() []fault {
	faults := []fault{
		{"gateway dropped", amidClicks((*sandbox.Server).DropGateway)},
		{"gateway silent", amidClicks((*sandbox.Server).SilenceGateway)},
		longSilence,
		{"gateway asks to reconnect", amidClicks((*sandbox.Server).RequestReconnect)},
		{"session invalidated", amidClicks(func(s *sandbox.Server) { s.InvalidateSession(false) })},
	}
	for _, code := range []int{1000, 1001, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009} {
		faults = append(faults, fault{fmt.Sprint("close ", code), amidClicks(func(s *sandbox.Server) { s.CloseGateway(code) })})
	}
	faults = append(faults, fatalClose(4004, "DISCORD_TOKEN"))
	for code := 4010; code <= 4014; code++ {
		faults = append(faults, fatalClose(code, fmt.Sprint(code)))
	}
	return faults
}

// amidClicks cuts the gateway with some clicks on their way and more to come.
func amidClicks(cut func(*sandbox.Server)) func(*world) {
	return func(w *world) {
		w.click()
		cut(w.discord.Server)
		w.click()
	}
}

// fatalClose wants the process to end, with an error that says why.
func fatalClose(code int, cause string) fault {
	return fault{fmt.Sprint("fatal close ", code), func(w *world) {
		w.click()
		w.discord.CloseGateway(code)
		status := w.bot.awaitExit()
		lines := strings.Split(strings.TrimSpace(w.bot.output.String()), "\n")
		if last := lines[len(lines)-1]; status == 0 || !strings.Contains(last, cause) {
			w.t.Errorf("the bot exited with status %d and %q, want a failure that names %s", status, last, cause)
		}
		w.bot.restart()
	}}
}

var deliveryFaults = []fault{
	{"duplicates at once", func(w *world) {
		for range 3 {
			clicks := w.click()
			w.redeliver(clicks)
			w.await(clicks)
		}
	}},
	{"duplicates a round late", func(w *world) {
		var earlier []*sandbox.Interaction
		for range 4 {
			clicks := w.click()
			w.await(clicks)
			w.redeliver(earlier)
			earlier = clicks
		}
	}},
	{"reordered", func(w *world) {
		for range 3 {
			restore := w.divertClicks()
			clicks := slices.Concat(w.click(), w.click())
			restore()
			shuffle(w.chance, clicks)
			w.redeliver(clicks)
			w.await(clicks)
		}
	}},
	{"inline answers late past a deadline", func(w *world) {
		// Only a bot that takes interactions by HTTP can answer inline.
		w.bot.kill()
		w.bot.restart("DISCORD_PUBLIC_KEY=" + w.discord.PublicKey())
		w.discord.DelayInlineAnswers(300 * time.Millisecond)
		w.discord.DeliverTo(w.bot.url("/interactions"))
		w.outlastClocks()
		w.bot.kill()
		w.discord.DeliverTo()
		w.bot.restart()
	}},
}

// divertClicks sends interactions to a dead end.
func (w *world) divertClicks() (restore func()) {
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	w.t.Cleanup(deadEnd.Close)
	w.discord.DeliverTo(deadEnd.URL)
	return func() { w.discord.DeliverTo() }
}

func (w *world) redeliver(clicks []*sandbox.Interaction) {
	for _, click := range clicks {
		must(w.t, w.discord.Redeliver(click))
	}
}

var storms = []fault{
	{"429 storm", storm(sandbox.Fault{RetryAfter: 700 * time.Millisecond})},
	{"global 429 storm", storm(sandbox.Fault{RetryAfter: 700 * time.Millisecond, Global: true})},
	{"5xx storm", storm(sandbox.Fault{Status: 500}, sandbox.Fault{Status: 503})},
	{"answers lost after taking effect", storm(sandbox.Fault{Status: 502, AfterApplying: true}, sandbox.Fault{Drop: true, AfterApplying: true})},
}

// storm has each of its faults spoil most of the requests that reach it.
func storm(faults ...sandbox.Fault) func(*world) {
	return func(w *world) {
		defer w.discord.ClearFaults()
		hits := w.inject(faults[0], 0.6)
		for _, fault := range faults[1:] {
			w.inject(fault, 0.6)
		}
		w.playUntil(func() bool { return hits.Load() >= 15 })
	}
}

// inject makes a share of the bot's requests suffer a fault, and counts them.
func (w *world) inject(fault sandbox.Fault, share float64) (hits *atomic.Int64) {
	var mu sync.Mutex
	chance := rand.New(rand.NewPCG(w.chance.Uint64(), 0))
	hits = new(atomic.Int64)
	fault.Times = sandbox.Forever
	fault.Match = func(sandbox.Request) bool {
		mu.Lock()
		defer mu.Unlock()
		hit := chance.Float64() < share
		if hit {
			hits.Add(1)
		}
		return hit
	}
	w.discord.Inject(fault)
	return hits
}
