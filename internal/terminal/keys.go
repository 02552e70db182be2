package terminal

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/clubcade/clubcade/games"
)

var directions = map[string]games.Move{
	"up": games.Up, "w": games.Up,
	"down": games.Down, "s": games.Down,
	"left": games.Left, "a": games.Left,
	"right": games.Right, "d": games.Right,
}

// Two at one keyboard sit as their pieces are listed: the first on the left.
var (
	keyNames       = [2]string{"WASD", "Arrows"}
	secondSeatKeys = []string{"up", "down", "left", "right"}
)

// keyName names a key as if Shift and Caps Lock were off.
func keyName(key tea.KeyPressMsg) string {
	key.Mod &= tea.ModCtrl | tea.ModAlt
	return strings.ToLower(key.Keystroke())
}

// leave returns the command of a key that leaves any game, or nil.
func leave(key string) tea.Cmd {
	switch key {
	case "q", "esc", "ctrl+c":
		return tea.Quit
	case "ctrl+z":
		return tea.Suspend
	default:
		return nil
	}
}

const (
	maxPresses = 16
	// A held key repeats faster than the beat. Without a limit of its own, the
	// player would run on long after letting go.
	maxRepeats = 4
)

// presses holds the moves that came quicker than the beat, oldest first.
type presses []games.Move

func (p *presses) push(move games.Move) {
	latest := (*p)[max(0, len(*p)-maxRepeats):]
	held := len(latest) == maxRepeats && !slices.ContainsFunc(latest, func(m games.Move) bool { return m != move })
	if !held && len(*p) < maxPresses {
		*p = append(*p, move)
	}
}

func (p *presses) pop() games.Move {
	if len(*p) == 0 {
		return games.Wait
	}
	move := (*p)[0]
	*p = (*p)[1:]
	return move
}
