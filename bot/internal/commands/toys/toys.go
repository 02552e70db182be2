// Package toys has the commands that store nothing: /rps, /piglatin and /vector.
package toys

import (
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
)

// Toys is what its commands use.
type Toys struct{ Settings setup.Settings }

// Feature returns the commands and their buttons.
func (t Toys) Feature() interact.Feature {
	return interact.Feature{
		Commands: []interact.Command{t.rpsCommand(), pigLatinCommand(), pigLatinMessageCommand(), vectorCommand()},
		Buttons:  []interact.Route{workingButton.On(showWorking)},
	}
}
