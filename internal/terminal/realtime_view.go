package terminal

import (
	tea "charm.land/bubbletea/v2"
)

func (a *realTime) View() tea.View { return a.page().view(a.window, a.style) }

func (a *realTime) page() page {
	view := a.definition.View(a.state)
	p := page{
		above:   view.Note.String(),
		title:   view.Title.String(),
		picture: a.style.closeup(a.definition.RealTime.Closeup(a.state)),
		keys:    "Arrows/WASD move · P pause · Q quit",
	}
	if a.definition.RealTime.CanStop {
		p.keys = "Arrows/WASD move · Space stop · P pause · Q quit"
	}
	if a.run.Game.Seats() > 1 {
		p.above = a.run.Standing() + " · " + p.above
		p.keys = "1: WASD · 2: Arrows · P pause · Q quit"
	}
	switch {
	case a.run.Outcome.Over:
		p.below = a.run.result() + " R plays again."
	case a.clock.running():
	case len(a.run.Turns) == 0:
		p.title += " · Press a key to start"
		p.below = a.definition.HowToPlay.String()
	default:
		p.below = "Paused. Press a key to go on."
	}
	return p
}
