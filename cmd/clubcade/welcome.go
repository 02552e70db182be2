package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/internal/settings"
)

const welcome = `Welcome to clubcade, an arcade for Discord clubs.

%v

You can play these now, with no token:
%s  clubcade rps
  clubcade tictactoe
  clubcade piglatin Hello world
  clubcade vector calc "(3, 4) + 5@30"

clubcade --help says more.
`

// welcomeCommand is clubcade with no command: it serves if it can.
type welcomeCommand struct{}

func (welcomeCommand) Run(std console) error {
	err := serveCommand{}.Run(std)
	if errors.Is(err, settings.ErrNoToken) {
		var arcade strings.Builder
		for _, kind := range arcadeKinds() {
			fmt.Fprintf(&arcade, "  clubcade %s\n", kind.Name)
		}
		_, err = fmt.Fprintf(std.out, welcome, err, &arcade)
	}
	return err
}
