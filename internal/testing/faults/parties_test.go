package faults

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// A table's party is its four members and the computer, which is enough for presses to share their edits.

// framesBeforeLeaving includes the edits of a party's lobby.
const framesBeforeLeaving = 10

func isPartyLobby(message sandbox.Message) bool {
	return isChallenge(message) && strings.Contains(message.Content, "\nPlayers, ")
}

func (t *table) gather(lobby sandbox.Message) {
	missing := slices.DeleteFunc(slices.Clone(t.players[:]), func(m sandbox.Member) bool { return strings.Contains(lobby.Content, m.ID) })
	for _, member := range missing {
		t.press(member, lobby, "accept:")
	}
	switch {
	case len(missing) > 0:
	case strings.Contains(lobby.Content, "Computer 1"):
		t.press(t.players[0], lobby, "start:")
	default:
		t.press(t.players[0], lobby, "computer:")
	}
}

// pickTogether has everyone pick, since the message does not say who already has.
func (t *table) pickTogether(board sandbox.Message) {
	free := choices(board)
	for _, member := range t.players {
		t.press(member, board, free[t.chance.IntN(len(free))])
	}
}

// steerTogether has members leave one at a time, and only from a party that is moving, so one that stalls never ends.
func (t *table) steerTogether(frame sandbox.Message) {
	leaving := frame.Edits >= framesBeforeLeaving && strings.HasPrefix(status(frame), "The arrows")
	for _, member := range t.players {
		switch {
		case hasLeft(frame, member):
		case leaving:
			t.press(member, frame, "quit:")
			leaving = false
		default:
			t.press(member, frame, []string{"steer:left", "steer:right", "steer:up", "steer:down"}[t.chance.IntN(4)])
		}
	}
}

func hasLeft(frame sandbox.Message, member sandbox.Member) bool {
	_, rest, _ := strings.Cut(frame.Content, member.ID)
	line, _, _ := strings.Cut(rest, "\n")
	return strings.HasSuffix(line, "(out)")
}

func (m *played) isParty() bool { return m.Rules.ForGroup() }

// deserted is true of a party that ended because its members stopped pressing, as they do during an audit.
func (m *played) deserted() bool {
	return m.isParty() && m.Ending == match.Abandoned && len(m.Turns) > 0
}

// partyStatus is a part of the line that a party's message should end with.
func (m *played) partyStatus() string {
	switch {
	case m.Winner.ComputerNumber() > 0:
		return fmt.Sprintf("Computer %d wins!", m.Winner.ComputerNumber())
	case m.Winner != "":
		return fmt.Sprintf("<@%s> wins!", m.Winner)
	case m.Phase == match.Countdown:
		return "Get ready"
	case m.Phase == match.Paused:
		return "Paused."
	case m.Phase == match.Playing && m.kind.RealTime != nil:
		return "The arrows"
	default:
		return ""
	}
}

// hasLines reports whether a message has each line of some plain text, however it is escaped.
func hasLines(message sandbox.Message, text string) bool {
	shown := strings.ReplaceAll(message.Content, `\`, "")
	return !slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return !strings.Contains(shown, line) })
}
