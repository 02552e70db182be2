package goblins

// Chaser is a goblin that heads for where the professor is.
type Chaser struct {
	Body
	// Speed is its longest step.
	Speed int
}

func newChaser(s spawn) Goblin { return &Chaser{Body: s.body, Speed: s.speed} }

// Observe turns the chaser towards the professor.
func (c *Chaser) Observe(professor Body) {
	c.Vector = c.Centre.To(professor.Centre).atMost(c.Speed)
}

// Kind returns "chaser".
func (Chaser) Kind() string { return "chaser" }

// Clone returns a copy.
func (c Chaser) Clone() Goblin { return &c }
