package goblins

// Ghost is a goblin that walls do not stop. It drifts into the professor's row
// or column and meets him head on, so neither hiding nor walking straight is safe for long.
type Ghost struct {
	Body
	// Speed is its longest step.
	Speed int
}

func newGhost(s spawn) Goblin { return &Ghost{Body: s.body, Speed: s.speed} }

// Observe heads for his lane, and against the way he walks. The field wraps, so he is always coming.
func (g *Ghost) Observe(professor Body) {
	way := g.Centre.To(professor.Centre)
	switch walk := professor.Vector; {
	case walk.X != 0:
		way.X = -sign(walk.X) * Cell
	case walk.Y != 0:
		way.Y = -sign(walk.Y) * Cell
	}
	g.Vector = way.atMost(g.Speed)
}

func (*Ghost) keepOff(Field) {}

// Kind returns "ghost".
func (Ghost) Kind() string { return "ghost" }

// Clone returns a copy.
func (g Ghost) Clone() Goblin { return &g }
