// Package present shows a match, a challenge, a run or a tournament as a message.
// It sends nothing.
package present

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// Match is the whole of a match's message. Its last line is the status.
func Match(reader words.Reader, match *session.Match) rest.Message {
	switch {
	case match.Unplayable != nil:
		return reader.Message(words.Lines(words.Bold(phrase.Literal(match.Rules.Kind)), locale.Say("match.unplayable")))
	case match.Solo():
		return run(reader, match)
	case !match.Began():
		return challenge(reader, match)
	}
	view := match.View()
	rows, hasButtons := gameControls(reader, match, view)
	var board Drawing
	if view.Scene != nil && (!view.ButtonsShowScene || !hasButtons) {
		board = Draw(*view.Scene, match.Rules.Style, match.Screen.Access.Attach)
	}
	return rest.Message{
		Content: reader.Markdown(words.Lines(heading(match, view), recap(reader, match), LineUp(match, match.State.Current(), view),
			board.Text, view.Note, remark(match), verdict(match), status(match, view))),
		Components: rows,
		Files:      board.Files(reader, words.Lines(view.Title, view.Note)),
	}
}

// Called lists who is to be pinged when a match is first posted.
func Called(match *session.Match) []string {
	if match.InTournament() && match.Phase == store.Playing {
		return Pinged(match.Members()...)
	}
	if target := match.Member(match.Challenger.Other()); match.Phase == store.Invited && target != "" {
		return Pinged(target)
	}
	return nil
}

// Pinged is a message's list of whom to notify. It leaves out erased members.
func Pinged(members ...ids.Member) (pinged []string) {
	for _, member := range members {
		if !member.Forgotten() {
			pinged = append(pinged, string(member))
		}
	}
	return pinged
}

// Linked follows some text with a link to a match's message, if its id is known.
func Linked(text phrase.Phrase, match *store.Match) phrase.Phrase {
	if match.Screen.Message == "" {
		return text
	}
	link := fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(match.Guild, "@me"), match.Channel, match.Screen.Message)
	return words.Sentences(text, phrase.Markup(link))
}

func heading(match *session.Match, view arcade.View) phrase.Phrase {
	facts := []phrase.Phrase{words.Bold(view.Title)}
	if match.InTournament() {
		facts = append(facts, phrase.Markup(match.Fixture.Caption))
	}
	if match.Rules.Daily != "" {
		facts = append(facts, locale.Say("match.daily", phrase.Text("day", match.Rules.Daily)))
	}
	if match.Rules.Level != "" {
		facts = append(facts, locale.Say("match.level", phrase.Text("level", match.Rules.Level)))
	}
	if match.Rules.BestOf > 1 {
		facts = append(facts, bestOf(match.Rules))
	}
	if round := match.State.Current().Number; match.Began() && (round > 1 || match.Rules.BestOf > 1) {
		wins := match.State.Wins()
		facts = append(facts, locale.Say("match.round", phrase.Number("round", round), phrase.With("score", phrase.Join("–", words.Each(wins[:], phrase.Int)...))))
	}
	return words.Facts(facts...)
}

func bestOf(rules store.Rules) phrase.Phrase {
	return locale.Say("match.best-of", phrase.Number("rounds", rules.BestOf))
}

// LineUp says who has which side in a round.
func LineUp(match *session.Match, round games.Round, view arcade.View) phrase.Phrase {
	var sides phrase.Phrase
	for _, seat := range seats(match) {
		side := phrase.Join(" ", words.Mention(match.Member(seat)), view.Side(round.Side(seat)))
		if !sides.IsZero() {
			side = locale.Say("match.versus", phrase.With("first", sides), phrase.With("second", side))
		}
		sides = side
	}
	return sides
}

func seats(match *session.Match) []games.Seat {
	var all []games.Seat
	for i := range match.Players {
		all = append(all, games.Seat(i))
	}
	return all
}

// recap says how the round before this one ended, which no frame of its own shows.
func recap(reader words.Reader, match *session.Match) phrase.Phrase {
	round, ok := match.State.Previous()
	if !ok {
		return phrase.Phrase{}
	}
	view := match.Kind.View(round.State)
	number, lineUp := phrase.Number("round", round.Number), phrase.With("players", LineUp(match, round, view))
	result, detail := locale.Say("match.round-drawn", number, lineUp), view.Note
	if outcome := round.Outcome(); outcome.Won {
		result = locale.Say("match.round-won", number, lineUp, words.Member("winner", match.Member(outcome.Winner)))
	}
	if view.Scene != nil && view.ButtonsShowScene {
		detail = Draw(*view.Scene, match.Rules.Style, false).Text
	}
	return phrase.Markup("> " + strings.ReplaceAll(reader.Markdown(words.Lines(result, detail)), "\n", "\n> "))
}
