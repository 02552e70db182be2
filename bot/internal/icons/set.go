// Package icons keeps the games' icons on Discord, as the application's own emoji.
package icons

import (
	"sync/atomic"
	"time"
)

// distrustFor is long, so that a game does not keep changing its look if Discord keeps refusing.
const distrustFor = time.Hour

// Emoji is an icon that Discord has.
type Emoji struct {
	ID string
	// Markup shows it in a message's content.
	Markup  string
	Scenery bool
}

// Set is the icons that can be shown now. The zero value has none, and nor has a nil one.
type Set struct {
	byName    atomic.Pointer[map[string]Emoji]
	refusedAt atomic.Pointer[time.Time]
}

// Shown returns the emoji by their icons' names. The map never changes, so one message has one look.
func (s *Set) Shown() map[string]Emoji {
	if s == nil {
		return nil
	}
	if at := s.refusedAt.Load(); at != nil && time.Since(*at) < distrustFor {
		return nil
	}
	if byName := s.byName.Load(); byName != nil {
		return *byName
	}
	return nil
}

// Show replaces the emoji.
func (s *Set) Show(byName map[string]Emoji) { s.byName.Store(&byName) }

// Refused hides them all for a while, since Discord would not take a message with one.
func (s *Set) Refused() { s.refusedAt.Store(new(time.Now())) }

// NewEmoji writes the markup with the icon's name, not the uploaded one, which is
// longer and ends in a hash that a screen reader would spell out. Discord documents
// only <:name:id>. That the id alone picks the picture is what bot authors report.
func NewEmoji(name, id string, scenery bool) Emoji {
	return Emoji{ID: id, Markup: "<:" + name + ":" + id + ">", Scenery: scenery}
}
