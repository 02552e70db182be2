package terminal

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
)

func (a *realTime) View() tea.View { return a.page().view(a.window, a.style) }

func (a *realTime) page() page {
	view := a.kind.View(a.state)
	p := page{
		above:   view.Note.String(),
		title:   view.Title.String(),
		picture: a.style.closeup(a.kind.RealTime.Closeup(a.state)),
		keys:    "Arrows/WASD move · P pause · Q quit",
	}
	if a.kind.RealTime.CanStop {
		p.keys = "Arrows/WASD move · Space stop · P pause · Q quit"
	}
	switch outcome := a.run.Outcome; {
	case outcome.Won:
		p.below = fmt.Sprintf("You win! Score %d. R plays again.", outcome.Score)
	case outcome.Over:
		p.below = fmt.Sprintf("Game over. Score %d. R plays again.", outcome.Score)
	case a.clock.running():
	case len(a.run.Turns) == 0:
		p.title += " · Press a key to start"
		p.below = a.kind.HowToPlay.String()
	default:
		p.below = "Paused. Press a key to go on."
	}
	return p
}
