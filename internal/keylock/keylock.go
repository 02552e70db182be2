// Package keylock lets one goroutine at a time work on each key.
package keylock

import (
	"sync"
	"time"
)

// Locks has a lock for every key, and keeps only those that are held. The zero value is ready for use.
type Locks[K comparable] struct {
	mu sync.Mutex
	// held has a channel for each, which is closed when it is released.
	held map[K]chan struct{}
}

// Do runs work under a key's lock. It returns false, without running it, if the lock is not free in time.
func (l *Locks[K]) Do(key K, patience time.Duration, work func()) bool {
	giveUp := time.Now().Add(patience)
	for released := l.try(key); released != nil; released = l.try(key) {
		select {
		case <-released:
		case <-time.After(time.Until(giveUp)):
			return false
		}
	}
	defer l.release(key)
	work()
	return true
}

// try takes a lock and returns nil, or returns what to wait for.
func (l *Locks[K]) try(key K) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	if released, held := l.held[key]; held {
		return released
	}
	if l.held == nil {
		l.held = map[K]chan struct{}{}
	}
	l.held[key] = make(chan struct{})
	return nil
}

func (l *Locks[K]) release(key K) {
	l.mu.Lock()
	defer l.mu.Unlock()
	close(l.held[key])
	delete(l.held, key)
}
