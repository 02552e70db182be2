// Package stack spares a short-lived goroutine the cost of growing its stack.
package stack

// Grow takes a new goroutine's stack to 16 KiB, which a click or a frame will need. Go copies
// a stack each time that it doubles, and that is cheapest while it is still empty. Left to
// itself, the copying is 2% to 4% of a move's CPU profile.
//
//go:noinline
func Grow() {
	var room [10 << 10]byte
	use(room[:])
}

//go:noinline
func use([]byte) {}
