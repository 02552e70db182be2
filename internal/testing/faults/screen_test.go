package faults

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/render"
)

// This file says what a message must hold to be showing a stored state.

// passedThrough reports whether a frame shows the match as it is, or as it once was.
func (m *played) passedThrough(frame sandbox.Message) bool {
	switch {
	case isOver(frame):
		return m.isOn(frame)
	case isChallenge(frame):
		return true
	default:
		return m.Phase != match.Lobby && slices.ContainsFunc(m.positions, func(p games.SeriesState) bool { return m.pictured(p, frame) })
	}
}

// isOn reports whether a message shows the match as it is now.
func (m *played) isOn(message sandbox.Message) bool {
	if m.Phase == match.Lobby || isChallenge(message) {
		return m.Phase == match.Lobby && isChallenge(message) && !isOver(message)
	}
	return isOver(message) == (m.Phase == match.Finished) && strings.Contains(status(message), m.status()) && m.pictured(m.latest(), message)
}

func (m *played) pictured(position games.SeriesState, message sandbox.Message) bool {
	round := position.Current()
	view := m.kind.View(round.State)
	if m.isParty() && !hasLines(message, view.Note.String()) {
		return false
	}
	if m.kind.RealTime != nil {
		scene, _ := render.Emoji(*view.Scene)
		return strings.Contains(message.Content, strings.TrimSpace(scene))
	}
	if m.isParty() {
		return hasLines(message, view.Title.String())
	}
	sides := fmt.Sprintf("%s %s vs %s %s\n",
		m.mention(games.First), view.Sides[round.Side(games.First)], m.mention(games.Second), view.Sides[round.Side(games.Second)])
	score := fmt.Sprintf("round %d · score %d–%d", round.Number, position.Wins()[games.First], position.Wins()[games.Second])
	buttons := slices.Concat(view.Buttons...)
	return strings.Contains(message.Content, sides) && (m.Rules.BestOf == 1 || strings.Contains(message.Content, score)) &&
		slices.EqualFunc(buttons, slices.Concat(message.Rows...)[:len(buttons)], func(want arcade.Button, got sandbox.Component) bool {
			return want.Label.String() == got.Label && (got.Emoji == nil || want.Emoji == got.Emoji.Name)
		})
}

// status is a part of the line that the match's message should end with.
func (m *played) status() string {
	switch {
	case m.isParty():
		return m.partyStatus()
	case m.isRun() && m.Phase == match.Finished:
		return fmt.Sprint("with a score of ", m.latest().Outcome().Score)
	case m.isRun() && len(m.Turns) == 0:
		return "Press an arrow to start"
	case m.isRun() && m.Phase == match.Paused:
		return "Paused."
	case m.isRun():
		return "is playing."
	case m.Ending == match.Resigned:
		return fmt.Sprintf("resigned. 🏆 <@%s> wins!", m.Winner)
	case m.Winner != "":
		return fmt.Sprintf("🏆 <@%s> wins!", m.Winner)
	case m.Phase == match.Finished:
		return "It is a draw."
	}
	// "Is thinking" will not do: the computer has to get round to its move.
	var waiting []string
	for _, seat := range []games.Seat{games.First, games.Second} {
		if len(m.latest().Moves(seat)) > 0 {
			waiting = append(waiting, m.mention(seat))
		}
	}
	return strings.Join(waiting, " and ") + " to move"
}

func (m *played) mention(seat games.Seat) string { return "<@" + string(m.Players[seat].Member) + ">" }

// isOn reports whether a message shows the tournament as it is now.
func (e *event) isOn(message sandbox.Message, members map[string]sandbox.Member) bool {
	if e.Phase == tournament.Lobby {
		return strings.HasPrefix(status(message), fmt.Sprintf("Entrants so far: %d.", len(e.Players)))
	}
	scored := slices.ContainsFunc(e.Standings(), func(s tournament.Standing) bool { return s.Out || s.Matches() > 0 })
	for _, standing := range e.Standings() {
		points := strings.NewReplacer("0.5", "½", ".5", "½").Replace(fmt.Sprintf(" · **%g point", standing.Points))
		if scored && !strings.Contains(message.Content, members[standing.ID].Name+points) && !strings.Contains(message.Content, standing.ID+">"+points) {
			return false
		}
	}
	if e.Phase == tournament.Finished {
		return strings.HasPrefix(status(message), "The tournament is over.")
	}
	return status(message) == fmt.Sprintf("Round %d of %d. Matches in play: %d.", e.Round, e.Rounds, len(e.Pending()))
}

func (m *played) String() string {
	return fmt.Sprintf("%s %s (%s %s %s, moves %v, painted %d of %d)",
		m.Rules.Game, m.ID, m.Phase, m.Ending, m.Winner, m.Turns, m.Screen.Shown, m.Screen.Wanted)
}
