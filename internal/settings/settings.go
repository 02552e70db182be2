// Package settings reads clubcade's variables from the environment and a .env file.
//
// Each setting is checked only when it is asked for, so a command is never
// stopped by one that it does not use. No error shows a value that may be secret.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/typed"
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

// get returns "" for a variable that is unset or blank in both places. It drops
// quotes, which `docker run --env-file` passes on.
func (s Settings) get(name string) string {
	return cmp.Or(typed.Unquote(os.Getenv(name)), typed.Unquote(s.file[name]))
}

// DatabaseURL is the path of a SQLite file, or a postgres:// URL.
func (s Settings) DatabaseURL() string {
	return cmp.Or(s.get("DATABASE_URL"), "clubcade.db")
}

// HTTPAddr is where to listen, as host:port, or "" if unset. The host may be empty.
func (s Settings) HTTPAddr() (string, error) {
	addr := strings.TrimSuffix(strings.TrimPrefix(typed.Plain(s.get("HTTP_ADDR")), "http://"), "/")
	if addr == "" {
		return "", nil
	}
	if !strings.Contains(addr, ":") {
		addr = ":" + addr
	}
	_, port, _ := net.SplitHostPort(addr)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errors.New("HTTP_ADDR must be a port, or a host and a port, such as 8080 or 127.0.0.1:8080")
	}
	return addr, nil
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
