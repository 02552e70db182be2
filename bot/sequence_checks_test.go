package bot_test

import (
	"bytes"
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// seenDuel is what the chat has shown of a game between two members.
type seenDuel struct {
	board sandbox.Message
	// players are as the board first named them, so they outlast /forget-me.
	players [2]string
	moved   map[string]bool
	// stoppedBy is whoever gave the tournament an order that ended the game, or that has it paused.
	stoppedBy string
}

type seenDaily struct{ member, game, day string }

var (
	duelLineUp   = regexp.MustCompile(`(?m)^<@(\d+)>.* vs <@(\d+)>`)
	dailyHeading = regexp.MustCompile(`^\*\*Daily ([^*]+)\*\* · ([\d-]+)\n<@(\d+)> scored`)
	finalGameID  = regexp.MustCompile(`(?m)^-# Game (\S+)`)
)

func (d *seenDuel) over() bool { return finalGameID.MatchString(d.board.Content) }

// look takes note of every board, and checks that no one has a second daily result.
func (s *sequence) look() {
	for _, channel := range s.channels {
		for _, message := range s.Messages(channel, s.manager) {
			if duel := s.duels[message.ID]; duel != nil {
				duel.board = message
			} else if names := duelLineUp.FindStringSubmatch(message.Content); names != nil {
				s.duels[message.ID] = &seenDuel{board: message, players: [2]string(names[1:]), moved: map[string]bool{}}
			} else if heading := dailyHeading.FindStringSubmatch(message.Content); heading != nil {
				daily := seenDaily{member: heading[3], game: heading[1], day: heading[2]}
				if first, played := s.dailies[daily]; played && first != message.ID {
					s.t.Fatalf("a member has a second counted run in one day:\n%s", message.Content)
				}
				s.dailies[daily] = message.ID
			}
		}
	}
}

func (s *sequence) duelsInPlay() []*seenDuel {
	return slices.DeleteFunc(slices.Collect(maps.Values(s.duels)), (*seenDuel).over)
}

// walkAway lifts the pauses that members are entitled to, and leaves the rest to the clocks.
func (s *sequence) walkAway() {
	for _, s.Channel = range s.channels {
		s.tryOrder(s.manager, "resume")
		for _, message := range s.pressable(s.manager) {
			for _, member := range s.members {
				if strings.Contains(statusLine(message), member.ID) {
					s.pressNamed(member, message, "Quit")
				}
			}
		}
	}
	s.wait(time.Hour)
}

func (s *sequence) checkNoOneIsTiedUp() {
	for _, duel := range s.duelsInPlay() {
		s.t.Errorf("an hour after everyone left, this game has not ended:\n%s", duel.board.Content)
	}
	for _, s.Channel = range s.channels {
		for _, member := range s.members {
			if reply := s.send(member, "tictactoe"); !strings.Contains(reply.Content, "challenges anyone") {
				s.t.Errorf("%s is still tied up: %s", member.Name, reply.Content)
			}
			s.resign(member)
		}
	}
}

// exportedResult is a row of /club export.
type exportedResult struct {
	game, day, outcome string
	rated              bool
}

// exportedResults is by the id on each game's final board.
func (s *sequence) exportedResults() map[string]exportedResult {
	rows, err := csv.NewReader(bytes.NewReader(s.send(s.manager, "club export").Attachments[0].Data)).ReadAll()
	if err != nil {
		s.t.Fatal(err)
	}
	results := map[string]exportedResult{}
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		id := cell("match_id")
		if _, twice := results[id]; twice {
			s.t.Errorf("game %s has two results", id)
		}
		results[id] = exportedResult{cell("game"), cell("finished_at")[:len(time.DateOnly)], cell("outcome"), cell("rated") == "true"}
	}
	return results
}

// checkResults holds each finished duel against the export.
func (s *sequence) checkResults() {
	const ratedADay = 5
	type pairDay struct{ low, high, game, day string }
	rated, unrated := map[pairDay]int{}, map[pairDay]*seenDuel{}
	results := s.exportedResults()
	for _, duel := range s.duels {
		if !duel.over() {
			continue
		}
		result, found := results[finalGameID.FindStringSubmatch(duel.board.Content)[1]]
		pair := pairDay{slices.Min(duel.players[:]), slices.Max(duel.players[:]), result.game, result.day}
		switch {
		case !found && duel.needsResult():
			s.t.Errorf("a game with a move has no result:\n%s", duel.board.Content)
		case found && !duel.shows(result.outcome):
			s.t.Errorf("the export has %q for this game:\n%s", result.outcome, duel.board.Content)
		case result.rated:
			rated[pair]++
		case found && len(duel.moved) == 2:
			unrated[pair] = duel
		}
	}
	for pair, count := range rated {
		if count > ratedADay {
			s.t.Errorf("a pair had %d rated games of %s on %s", count, pair.game, pair.day)
		}
	}
	for pair, duel := range unrated {
		if rated[pair] < ratedADay {
			s.t.Errorf("both players moved and the pair had only %d rated games that day, yet this is unrated:\n%s", rated[pair], duel.board.Content)
		}
	}
}

// needsResult is false only where no player can have dodged one.
func (d *seenDuel) needsResult() bool {
	stoppedByOther := d.stoppedBy != "" && !slices.Contains(d.players[:], d.stoppedBy)
	return len(d.moved) > 0 && !stoppedByOther &&
		!strings.Contains(d.board.Content, "tie-break") && !strings.Contains(d.board.Content, "Both players ran out of time")
}

// shows reports whether the final board agrees with an outcome in the export.
func (d *seenDuel) shows(outcome string) bool {
	status := statusLine(d.board)
	seat := slices.Index([]string{"first", "second"}, outcome)
	if seat < 0 {
		return strings.Contains(status, "draw")
	}
	return strings.Contains(status, "<@"+d.players[seat]+"> wins") || strings.Contains(status, "a former member wins")
}
