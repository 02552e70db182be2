package bot

import (
	"sync"

	"github.com/clubcade/clubcade/internal/store"
)

// Limits on the clicks being handled at one moment. They bound memory, and keep
// one member or one server from starving the rest.
const (
	maxClicks         = 256
	maxClicksByGuild  = 192
	maxClicksByMember = 32
	// maxBusyAnswers bounds the clicks being told to try again. Past it, the
	// next click is not even read until one of them has been.
	maxBusyAnswers = 64
)

// admission counts the clicks in progress.
type admission struct {
	mu       sync.Mutex
	total    int
	byGuild  map[store.GuildID]int
	byMember map[store.MemberID]int
	busy     chan struct{}
}

func newAdmission() *admission {
	return &admission{
		byGuild:  map[store.GuildID]int{},
		byMember: map[store.MemberID]int{},
		busy:     make(chan struct{}, maxBusyAnswers),
	}
}

// enter reports whether a click may be handled, or only told that the bot is
// busy. Either way, leave must be called once it is answered.
func (a *admission) enter(req *request) (admitted bool, leave func()) {
	if a.count(req, +1) {
		return true, func() { a.count(req, -1) }
	}
	a.busy <- struct{}{}
	return false, func() { <-a.busy }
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
