// Package names remembers what each server calls the members who play there.
package names

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/typed"
)

// maxLength is Discord's limit on a name, in characters. Tables count on it to fit in a message.
const maxLength = 32

// Name is what a member is called in one server. It is their own text, and has to be escaped wherever it goes.
type Name struct {
	Display string
	// Username stands in where the display name cannot be drawn.
	Username string
}

// List has the names of some members. One whose name is not known has the zero Name.
type List map[ids.Member]Name

// New chooses a display name as Discord does, but passes over one that has nothing to see.
func New(nickname, globalName, username string) Name {
	username = clean(username)
	return Name{Display: cmp.Or(clean(nickname), clean(globalName), username), Username: username}
}

// clean puts a name on one line, and takes out what would disturb the text round it.
func clean(name string) string {
	letters := []rune(typed.Name(strings.Map(func(r rune) rune {
		if typed.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)))
	return strings.TrimSpace(string(letters[:min(len(letters), maxLength)]))
}
