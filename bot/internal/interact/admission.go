package interact

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/stack"
)

// Limits on the clicks being handled at one moment. They bound memory, and keep
// one member or one server from starving the rest.
const (
	maxClicks         = 256
	maxClicksByGuild  = 192
	maxClicksByMember = 32
	// maxBusyAnswers bounds the clicks being told to try again, and maxTurnedAway
	// those waiting to be. Past that, the next click is not even read yet.
	maxBusyAnswers = 64
	maxTurnedAway  = 2048
)

// admission counts the clicks in progress.
type admission struct {
	mu       sync.Mutex
	total    int
	byGuild  map[ids.Guild]int
	byMember map[ids.Member]int
	// moves has a channel for each move in progress, which is closed when it is done.
	moves map[*Request]chan struct{}

	onOverload func()

	turnedAway, beingTold chan struct{}
}

func newAdmission(onOverload func()) *admission {
	return &admission{
		byGuild:    map[ids.Guild]int{},
		byMember:   map[ids.Member]int{},
		moves:      map[*Request]chan struct{}{},
		onOverload: onOverload,

		turnedAway: make(chan struct{}, maxTurnedAway),
		beingTold:  make(chan struct{}, maxBusyAnswers),
	}
}

// admit returns the work for a click: handle if there is room for it, and else
// sayBusy, for as long as Discord would still take an answer.
func (a *admission) admit(req *Request, isMove bool, handle, sayBusy func()) (work func()) {
	if a.enter(req, isMove) {
		return func() {
			defer a.leave(req)
			stack.Grow()
			handle()
		}
	}
	a.turnedAway <- struct{}{}
	return func() {
		defer func() { <-a.turnedAway }()
		select {
		case a.beingTold <- struct{}{}:
			defer func() { <-a.beingTold }()
			sayBusy()
		case <-time.After(discord.AnswerDeadline - time.Since(req.received)):
		}
	}
}

// enter counts a click in, unless that would pass a limit.
func (a *admission) enter(req *Request, isMove bool) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.byMember[req.Caller()] >= maxClicksByMember {
		return false
	}
	if a.total >= maxClicks || a.byGuild[req.Guild] >= maxClicksByGuild {
		a.onOverload()
		return false
	}
	a.count(req, +1)
	if isMove {
		a.moves[req] = make(chan struct{})
	}
	return true
}

func (a *admission) leave(req *Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.count(req, -1)
	if done := a.moves[req]; done != nil {
		close(done)
		delete(a.moves, req)
	}
}

func (a *admission) count(req *Request, n int) {
	a.total += n
	tally(a.byGuild, req.Guild, n)
	tally(a.byMember, req.Caller(), n)
}

// awaitMoves waits for those moves of some members that are in progress now.
func (a *admission) awaitMoves(members []ids.Member) {
	a.mu.Lock()
	moves := maps.Clone(a.moves)
	a.mu.Unlock()
	for req, done := range moves {
		if slices.Contains(members, req.Caller()) {
			<-done
		}
	}
}

func tally[K comparable](counts map[K]int, key K, n int) {
	if counts[key] += n; counts[key] == 0 {
		delete(counts, key)
	}
}
