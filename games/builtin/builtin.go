// Package builtin lists the games that come with clubcade.
package builtin

import (
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/catalog"
)

// Games returns the built-in games, in the order in which /help shows them.
// Append to it to offer more.
func Games() arcade.List { return slices.Clone(catalog.All) }
