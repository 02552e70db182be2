package terminal

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// longestCatchUp is how late a beat may be and still be made up for. After a
// longer stall, a rush of beats would kill the player unseen.
const longestCatchUp = 200 * time.Millisecond

// beatMsg says that the beat due at that time has come.
type beatMsg time.Time

// metronome times each beat from when the last was due, not from when it came,
// so that small delays do not add up.
type metronome struct {
	beat time.Duration
	due  time.Time // zero when stopped
}

func (m *metronome) running() bool { return !m.due.IsZero() }

func (m *metronome) stop() { m.due = time.Time{} }

// expects is false for a beat that was on its way when the metronome stopped.
func (m *metronome) expects(beat beatMsg) bool { return m.due.Equal(time.Time(beat)) }

// next asks for one more beat, and starts the metronome if it has stopped.
func (m *metronome) next() tea.Cmd {
	if !m.running() || time.Since(m.due) > longestCatchUp {
		m.due = time.Now()
	}
	m.due = m.due.Add(m.beat)
	beat := beatMsg(m.due)
	return tea.Tick(time.Until(m.due), func(time.Time) tea.Msg { return beat })
}
