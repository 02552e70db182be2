package bot

import (
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/store"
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
	byGuild  map[store.GuildID]int
	byMember map[store.MemberID]int

	turnedAway, beingTold chan struct{}
}

func newAdmission() *admission {
	return &admission{
		byGuild:  map[store.GuildID]int{},
		byMember: map[store.MemberID]int{},

		turnedAway: make(chan struct{}, maxTurnedAway),
		beingTold:  make(chan struct{}, maxBusyAnswers),
	}
}

// admit returns the work for a click: handle if there is room for it, and else
// sayBusy, for as long as Discord would still take an answer.
func (a *admission) admit(req *request, handle, sayBusy func()) (work func()) {
	if a.count(req, +1) {
		return func() {
			defer a.count(req, -1)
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
		case <-time.After(answerDeadline - time.Since(req.received)):
		}
	}
}

// count adds to a click's tallies, unless that would pass a limit.
func (a *admission) count(req *request, n int) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	guild, member := req.Guild, req.caller()
	if a.total+n > maxClicks || a.byGuild[guild]+n > maxClicksByGuild || a.byMember[member]+n > maxClicksByMember {
		return false
	}
	a.total += n
	tally(a.byGuild, guild, n)
	tally(a.byMember, member, n)
	return true
}

func tally[K comparable](counts map[K]int, key K, n int) {
	if counts[key] += n; counts[key] == 0 {
		delete(counts, key)
	}
}
