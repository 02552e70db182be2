package session

import (
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// brushPatience is how long a click waits for another painter. After that it
// is committed all the same, and left for the ticker to show.
const brushPatience = time.Second

// brushes gives each message one painter at a time, so that states reach
// Discord in order.
type brushes struct {
	mu   sync.Mutex
	held map[ids.Match]*brush
}

// A brush is the right to paint one match's message.
type brush struct {
	owner    *brushes
	match    ids.Match
	released chan struct{}
}

// take returns a match's brush, or nil if it is not free in time.
func (b *brushes) take(id ids.Match, patience time.Duration) *brush {
	giveUp := time.Now().Add(patience)
	for {
		held, mine := b.try(id)
		if mine {
			return held
		}
		select {
		case <-held.released:
		case <-time.After(time.Until(giveUp)):
			return nil
		}
	}
}

func (b *brushes) try(id ids.Match) (held *brush, mine bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if held := b.held[id]; held != nil {
		return held, false
	}
	if b.held == nil {
		b.held = map[ids.Match]*brush{}
	}
	b.held[id] = &brush{owner: b, match: id, released: make(chan struct{})}
	return b.held[id], true
}

func (b *brush) release() {
	if b == nil {
		return
	}
	b.owner.mu.Lock()
	defer b.owner.mu.Unlock()
	delete(b.owner.held, b.match)
	close(b.released)
}
