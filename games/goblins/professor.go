package goblins

import (
	"slices"

	"github.com/clubcade/clubcade/games"
)

// Observer is anything that watches the professor. Implement it on a pointer,
// because observers are told apart with ==.
type Observer interface {
	// Observe is told where the professor is and how he is about to move.
	Observe(professor Body)
}

// Professor is the player. He tells his observers where he is going, and knows
// nothing else about them.
type Professor struct {
	Body
	observers []Observer
}

// Attach adds an observer, unless it is attached already.
func (p *Professor) Attach(observer Observer) {
	if !slices.Contains(p.observers, observer) {
		p.observers = append(p.observers, observer)
	}
}

// Detach removes an observer. It is safe to call from Observe.
func (p *Professor) Detach(observer Observer) {
	if i := slices.Index(p.observers, observer); i >= 0 {
		p.observers = slices.Concat(p.observers[:i], p.observers[i+1:])
	}
}

// Notify tells every attached observer where the professor is going.
func (p *Professor) Notify() {
	for _, observer := range p.observers {
		p.NotifyOne(observer)
	}
}

// NotifyOne tells just one observer.
func (p *Professor) NotifyOne(observer Observer) { observer.Observe(p.Body) }

// Heading returns the way that he is walking, or [games.Stop] if he stands still.
func (p Professor) Heading() games.Move {
	switch {
	case p.Vector.X < 0:
		return games.Left
	case p.Vector.X > 0:
		return games.Right
	case p.Vector.Y < 0:
		return games.Up
	case p.Vector.Y > 0:
		return games.Down
	}
	return games.Stop
}

// steer obeys a key. With none, he keeps going.
func (p *Professor) steer(move games.Move, speed int) {
	switch move {
	case games.Left:
		p.SetDirection(-speed, 0)
	case games.Right:
		p.SetDirection(speed, 0)
	case games.Up:
		p.SetDirection(0, -speed)
	case games.Down:
		p.SetDirection(0, speed)
	case games.Stop:
		p.SetDirection(0, 0)
	}
}
