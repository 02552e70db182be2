package goblins

// Goblin is all that the game loop knows of a goblin. A new kind embeds a
// [Body], and adds Observe, Kind and Clone.
type Goblin interface {
	Thing
	Observer
	// Kind names the goblin in lower case, for views to choose its look by.
	Kind() string
	// Clone returns a copy that can change without changing the original.
	Clone() Goblin

	// These come with the embedded Body.
	Move()
	advance(until moment)
	keepOff(walls Field)
	halt()
}

// spawn is what a goblin is given as a level begins.
type spawn struct {
	body Body
	// speed is the longest step that it may take.
	speed   int
	diamond Point
}
