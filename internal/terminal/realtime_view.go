package terminal

import (
	tea "charm.land/bubbletea/v2"
)

func (rt *realTime) View() tea.View { return rt.page().view(rt.window, rt.style) }

func (rt *realTime) page() page {
	view := rt.definition.View(rt.state)
	p := page{
		above:   view.Note.String(),
		title:   view.Title.String(),
		picture: rt.style.closeup(rt.definition.RealTime.Closeup(rt.state)),
		keys:    "Arrows/WASD move · P pause · Q quit",
	}
	if rt.definition.RealTime.CanStop {
		p.keys = "Arrows/WASD move · Space stop · P pause · Q quit"
	}
	if rt.run.Game.Seats() > 1 {
		p.above = rt.run.Standing() + " · " + p.above
		p.keys = "1: WASD · 2: Arrows · P pause · Q quit"
	}
	switch {
	case rt.run.Outcome.Over:
		p.below = rt.run.result() + " R plays again."
	case rt.clock.running():
	case len(rt.run.Turns) == 0:
		p.title += " · Press a key to start"
		p.below = rt.definition.HowToPlay.String()
	default:
		p.below = "Paused. Press a key to go on."
	}
	return p
}
