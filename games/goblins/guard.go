package goblins

// Guard is a goblin that keeps between the professor and the diamond.
type Guard struct {
	Body
	// Speed is its longest step.
	Speed int
	// Post is the place that it guards.
	Post Point
}

// leash is how far from its post a guard will go.
const leash = 2 * Cell

// newGuard makes a slow goblin, so that the professor can run round it.
func newGuard(s spawn) Goblin { return &Guard{Body: s.body, Speed: s.speed / 2, Post: s.diamond} }

// Observe moves the guard into the professor's way.
func (g *Guard) Observe(professor Body) {
	block := g.Post.Add(g.Post.To(professor.Centre).atMost(leash))
	g.Vector = g.Centre.To(block).atMost(g.Speed)
}

// Kind returns "guard".
func (Guard) Kind() string { return "guard" }

// Clone returns a copy.
func (g Guard) Clone() Goblin { return &g }
