package goblins

import "time"

// Event is a way in which the professor scores.
type Event int

// The events.
const (
	TookCoin Event = iota + 1
	TookLastCoin
	TookDiamond
)

// News is an event, and what it scored.
type News struct {
	Event  Event
	Points int
}

// newsTime is long enough to read a few words.
const newsTime = 2 * time.Second

// News returns the latest event, if it has only just happened.
func (s State) News() (news News, fresh bool) { return s.news, s.newsLeft > 0 }

func (s *State) reward(event Event, points int) {
	s.outcome.Score += points
	s.news, s.newsLeft = News{event, points}, newsTime
}
