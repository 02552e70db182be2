package arcade

import "slices"

// List is the games that a host offers, in the order in which it shows them.
type List []*Definition

// Find returns the game with a name, or nil.
func (l List) Find(name string) *Definition {
	for _, game := range l {
		if game.Name == name {
			return game
		}
	}
	return nil
}

// Where lists the games that pass a test.
func (l List) Where(keep func(*Definition) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(game *Definition) bool { return !keep(game) })
}

// Duels lists the games for exactly two.
func (l List) Duels() List {
	return l.Where(func(game *Definition) bool { return game.Seats.IsDuel() })
}

// RealTime lists the games for one whose world moves by itself.
func (l List) RealTime() List {
	return l.Where(func(game *Definition) bool { return game.RealTime != nil && game.Seats.IsSolo() })
}

// Names lists the games' names.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, game := range l {
		names[i] = game.Name
	}
	return names
}
