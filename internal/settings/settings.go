// Package settings reads clubcade's variables from the environment and a .env file.
//
// Each setting is checked only when it is asked for, so a command is never
// stopped by one that it does not use. No error shows a value that may be secret.
package settings

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/clubcade/clubcade/games/rps"
)

// Settings looks variables up in the environment, then in a file.
type Settings struct {
	file map[string]string
}

// Load reads the .env file at path, which need not exist.
func Load(path string) (Settings, error) {
	file, err := readFile(path)
	return Settings{file: file}, err
}

// get returns "" for a variable that is unset or blank in both places.
func (s Settings) get(name string) string {
	return cmp.Or(strings.TrimSpace(os.Getenv(name)), strings.TrimSpace(s.file[name]))
}

// DatabaseURL is the path of the SQLite file that holds the games.
func (s Settings) DatabaseURL() string {
	return cmp.Or(s.get("DATABASE_URL"), "clubcade.db")
}

// RPSMoves is the list of moves for rock-paper-scissors.
func (s Settings) RPSMoves() (rps.List, error) {
	names := s.get("RPS_MOVES")
	if names == "" {
		return rps.Classic(), nil
	}
	moves, err := rps.ParseList(names)
	if err != nil {
		return nil, fmt.Errorf("RPS_MOVES: %w", err)
	}
	return moves, nil
}
