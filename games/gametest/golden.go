package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/clubcade/clubcade/games"
)

// Golden replays the games recorded in the file at path, and fails the test if
// the options read differently, a turn is refused or an outcome has changed:
// any of these would alter games that are already stored.
//
// If there is no such file, Golden records one and fails, so that a missing
// recording never passes. To accept a change of rules, delete the file.
func Golden(t testing.TB, game games.Game, path string) {
	t.Helper()
	if err := checkGolden(game, path); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
}

// recording is one line of a golden file: a stored game and how it ended.
type recording struct {
	Options json.RawMessage `json:"options"`
	Seed    uint64          `json:"seed"`
	Outcome games.Outcome   `json:"outcome"`
	Seats   []games.Seat    `json:"seats"`
	Moves   []games.Move    `json:"moves"`
}

func checkGolden(game games.Game, path string) error {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := record(game, path); err != nil {
			return err
		}
		return errors.New("there was no recording, so one was made: commit it and run the test again")
	}
	if err != nil {
		return err
	}
	// Splitting gives even an empty file one line, so that it fails.
	for i, line := range bytes.Split(bytes.TrimSpace(file), []byte("\n")) {
		var stored recording
		if err := json.Unmarshal(line, &stored); err != nil || len(stored.Seats) != len(stored.Moves) {
			return fmt.Errorf("line %d is damaged: restore the file, or delete it to record again", i+1)
		}
		if err := stored.check(game); err != nil {
			return fmt.Errorf("line %d: stored games would change: %w", i+1, err)
		}
	}
	return nil
}

func (r recording) check(game games.Game) error {
	if err := checkOptions(game, r.Options); err != nil {
		return err
	}
	turns := make([]games.Turn, len(r.Moves))
	for i, move := range r.Moves {
		turns[i] = games.Turn{Seat: r.Seats[i], Move: move}
	}
	state, err := games.Replay(game, r.Seed, turns)
	if err != nil {
		return err
	}
	if got := state.Outcome(); got != r.Outcome {
		return fmt.Errorf("the outcome is %+v, but was %+v", got, r.Outcome)
	}
	return nil
}

func record(game games.Game, path string) error {
	options, err := json.Marshal(game)
	if err != nil {
		return err
	}
	playthroughs, err := playSeveral(game)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	for _, played := range playthroughs {
		stored := recording{Options: options, Seed: played.Seed, Outcome: played.Outcome}
		for _, turn := range played.Turns {
			stored.Seats, stored.Moves = append(stored.Seats, turn.Seat), append(stored.Moves, turn.Move)
		}
		if err := json.NewEncoder(&file).Encode(stored); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
