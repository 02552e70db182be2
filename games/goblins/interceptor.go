package goblins

// Interceptor is a goblin that heads for where the professor will be.
type Interceptor struct {
	Body
	// Speed is the longest step that Observe chooses.
	Speed int
}

// foresight is the longest run that an interceptor plans.
const foresight = 3 * Cell

func newInterceptor(s spawn) Goblin { return &Interceptor{Body: s.body, Speed: s.speed} }

// Aim sets the course that meets a target in t moves, if the target keeps its own:
//
//	dx = (x1−x0)/t + dx1
//	dy = (y1−y0)/t + dy1
//
// A t below 1 counts as 1.
func (i *Interceptor) Aim(target Body, t int) {
	gap, t := i.Centre.To(target.Centre), max(t, 1)
	i.SetDirection(gap.X/t+target.Vector.X, gap.Y/t+target.Vector.Y)
}

// Observe aims for the soonest meeting that the interceptor is fast enough for.
// If there is none, it follows its longest plan as fast as it can.
func (i *Interceptor) Observe(professor Body) {
	for t := 1; t <= 1+foresight/max(i.Speed, 1); t++ {
		if i.Aim(professor, t); i.Vector.Len() <= i.Speed {
			return
		}
	}
	i.Vector = i.Vector.atMost(i.Speed)
}

// Kind returns "interceptor".
func (Interceptor) Kind() string { return "interceptor" }

// Clone returns a copy.
func (i Interceptor) Clone() Goblin { return &i }
