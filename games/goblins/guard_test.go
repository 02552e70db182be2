package goblins

import "testing"

func TestAGuardBlocksTheWayToItsPost(t *testing.T) {
	guard := Guard{Body: Body{Centre: middleOf(9, 9)}, Speed: 200, Post: middleOf(2, 2)}
	for range 50 {
		guard.Observe(Body{Centre: middleOf(7, 2)})
		guard.Move()
	}
	if want := middleOf(4, 2); guard.Centre != want {
		t.Errorf("it stands at %v, want %v", guard.Centre, want)
	}
}
