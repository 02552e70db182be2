package goblins

import "slices"

// Layout says where everything is, for a game that is built on this one.
type Layout struct {
	Field              Field
	Professor, Diamond Point
	// Goblins may be of any kind, from any package.
	Goblins []Goblin
}

// Arrange returns a last level with a given layout. The goblins are awake, and the diamond wins it.
func (g Game) Arrange(layout Layout) State {
	return State{
		game: g, level: Levels, awake: true, field: layout.Field,
		professor: Professor{Body: Walker(layout.Professor)},
		diamond:   Diamond{Body: Body{Centre: layout.Diamond, Radius: diamondRadius}, Home: layout.Diamond},
		goblins:   slices.Clone(layout.Goblins),
	}
}

// Layout returns where everything is now.
func (s State) Layout() Layout {
	return Layout{Field: s.field, Professor: s.professor.Centre, Diamond: s.diamond.Home, Goblins: s.Goblins()}
}

// Walker returns the body of a professor or a goblin who stands at a place.
func Walker(place Point) Body { return Body{Centre: place, Radius: walkerRadius} }
