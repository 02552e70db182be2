package gomocup

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	defaultTurn = 5 * time.Second
	unlimited   = math.MaxInt32 * time.Millisecond // the protocol's figure for no limit
	// A move may use this fraction of what is left of the match.
	movesAhead = 15
	// Kept back from every turn, with a twentieth of it, for the answer to arrive.
	reserve = 20 * time.Millisecond
)

// settings is what the manager has said with INFO.
type settings struct {
	turn, match, left time.Duration
	// INFO has no answer, so a value that cannot be honored is reported when
	// a move is asked for, until its key is given a better one.
	problems map[string]error
}

func defaultSettings() settings {
	return settings{turn: defaultTurn, match: unlimited, left: unlimited, problems: map[string]error{}}
}

// set takes "key value". Other keys are ignored, as the protocol asks.
func (s *settings) set(info string) {
	key, value := CutWord(info)
	key = strings.ToLower(key)
	delete(s.problems, key)
	switch key {
	case "timeout_turn":
		s.readTime(&s.turn, key, value)
	case "time_left":
		s.readTime(&s.left, key, value)
	case "timeout_match":
		s.readTime(&s.match, key, value)
		if s.match == 0 {
			s.match = unlimited
		}
		s.left = s.match
	case "rule":
		if value != "0" {
			s.problems[key] = fmt.Errorf("rule %q is not supported: only rule 0 is, where five or more in a row win", value)
		}
	}
}

func (s *settings) readTime(into *time.Duration, key, value string) {
	milliseconds, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		s.problems[key] = fmt.Errorf("%s %q is not a whole number of milliseconds", key, value)
		return
	}
	*into = time.Duration(min(max(milliseconds, 0), math.MaxInt32)) * time.Millisecond
}

func (s *settings) check() error {
	if len(s.problems) == 0 {
		return nil
	}
	return s.problems[slices.Min(slices.Collect(maps.Keys(s.problems)))]
}

// thinkingTime is never zero, which to a search would mean no limit.
func (s *settings) thinkingTime() time.Duration {
	allowed := min(s.turn, s.left/movesAhead)
	return max(allowed-allowed/20-reserve, time.Millisecond)
}
