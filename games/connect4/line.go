package connect4

const winLength = 4

// A direction is one step along a line.
type direction struct{ dx, dy int }

var directions = [...]direction{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

func (s Space) step(d direction, steps int) Space { return Space{s.X + steps*d.dx, s.Y + steps*d.dy} }

// WinningLine returns the whole line that ended the game, from end to end, or
// nil if there is none. If the last disc made several, it returns one of them.
func (s State) WinningLine() []Space {
	disc := s.At(s.last)
	if disc == Empty {
		return nil
	}
	for _, d := range directions {
		start := s.last
		for s.At(start.step(d, -1)) == disc {
			start = start.step(d, -1)
		}
		var line []Space
		for space := start; s.At(space) == disc; space = space.step(d, 1) {
			line = append(line, space)
		}
		if len(line) >= winLength {
			return line
		}
	}
	return nil
}
