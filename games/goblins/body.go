package goblins

// Body is a moving circle. Everything on the field embeds one.
type Body struct {
	Centre Point
	Radius int
	// Vector is the step that the next Move takes.
	Vector Point
}

// Thing is a Body, or anything that embeds one.
type Thing interface {
	// Circle returns a copy of the body.
	Circle() Body
}

// Circle returns a copy of the body.
func (b Body) Circle() Body { return b }

// SetDirection sets the movement vector.
func (b *Body) SetDirection(dx, dy int) { b.Vector = Point{dx, dy} }

// Move takes one step. A body that leaves by one edge comes back by the opposite one.
func (b *Body) Move() { b.advance(wholeMove) }

// keepOff shortens the next step, if it leads into a wall.
func (b *Body) keepOff(walls Field) { b.Vector = walls.Allow(*b) }

func (b *Body) halt() { b.Vector = Point{} }

// Dist returns the distance between two centres, by the shortest way.
func (b Body) Dist(other Thing) int { return b.Centre.To(other.Circle().Centre).Len() }

// Overlap reports whether two circles share more than a point.
func (b Body) Overlap(other Thing) bool { return b.Dist(other) < b.Radius+other.Circle().Radius }

// A moment is a time within a move, from 0 to wholeMove.
type moment int

const (
	wholeMove moment = 1000
	never            = wholeMove + 1
)

func (b *Body) advance(until moment) {
	b.Centre = b.Centre.Add(b.Vector.scaled(int(until), int(wholeMove))).wrapped()
}

// firstTouch returns when two bodies first overlap in their next move, or never.
// It looks all along the way, or fast bodies could pass through each other.
func (b Body) firstTouch(other Body) moment {
	const stride = Cell / 100

	// As b sees it, only the other one moves.
	gap := b.Centre.To(other.Centre)
	drift := Point{other.Vector.X - b.Vector.X, other.Vector.Y - b.Vector.Y}
	reach := b.Radius + other.Radius
	if gap.Len() > reach+drift.Len() {
		return never
	}
	looks := drift.Len()/stride + 1
	for look := range looks + 1 {
		if (Point{}).To(gap.Add(drift.scaled(look, looks))).Len() < reach {
			return wholeMove * moment(look) / moment(looks)
		}
	}
	return never
}
