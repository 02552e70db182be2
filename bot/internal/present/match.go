// Package present shows a match, a challenge, a run or a tournament as a message.
// It sends nothing.
package present

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// Match is the whole of a match's message. Its last line is the status.
func Match(reader words.Reader, m *match.Match) rest.Message {
	switch {
	case m.Unplayable != nil:
		return reader.Message(words.Lines(words.Bold(phrase.Literal(m.Rules.Game)), locale.Say("match.unplayable")))
	case m.Definition.RealTime != nil && m.Began():
		return run(reader, m)
	case !m.Began() && m.Rules.ForGroup():
		return lobby(reader, m)
	case !m.Began():
		return challenge(reader, m)
	}
	view := m.View()
	rows, hasButtons := gameControls(reader, m, view)
	var board Drawing
	if view.Scene != nil && (!view.ButtonsShowScene || !hasButtons || m.Rules.Style == match.Picture && m.Screen.Access.Attach) {
		board = Draw(*view.Scene, m.Rules.Style, m.Screen.Access.Attach)
	}
	before, pictures := recap(reader, m)
	lineUp, table := lineUpOrTable(m, view)
	message := reader.Message(words.Lines(heading(m, view), before, lineUp,
		board.Text, view.Note, table, partsSoFar(m, view.Pickers), remark(m), verdict(m), status(m)))
	message.Components, message.Files = rows, slices.Concat(pictures, board.Files(reader, words.Lines(view.Title, view.Note)))
	return message
}

// AfterCommand shows a member what their command did to a game of turns, whose
// own message may have scrolled out of sight.
func AfterCommand(reader words.Reader, m *match.Match, done phrase.Phrase) rest.Message {
	view := m.View()
	var board Drawing
	if view.Scene != nil {
		board = Draw(*view.Scene, m.Rules.Style, m.Screen.Access.Attach)
	}
	before, pictures := recap(reader, m)
	lineUp, table := lineUpOrTable(m, view)
	message := reader.Message(words.Lines(Linked(done, &m.Record), before, lineUp, board.Text, view.Note, table, status(m)))
	message.Private, message.Files = true, slices.Concat(pictures, board.Files(reader, words.Lines(view.Title, view.Note)))
	return message
}

// lineUpOrTable names the players once: above the board or, in a party, ranked below it.
func lineUpOrTable(m *match.Match, view arcade.View) (lineUp, table phrase.Phrase) {
	if table = scoreTable(m, view); table.IsZero() && !m.Timed() {
		lineUp = LineUp(m, m.State.Current(), view)
	}
	return lineUp, table
}

// Linked follows some text with a link to a match's message, if its id is known.
func Linked(text phrase.Phrase, m *match.Record) phrase.Phrase {
	if m.Screen.Message == "" || m.Private() {
		return text
	}
	link := fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(m.Guild, "@me"), m.Place(), m.Screen.Message)
	return words.Sentences(text, phrase.Markup(link))
}

func heading(m *match.Match, view arcade.View) phrase.Phrase {
	facts := []phrase.Phrase{words.Bold(view.Title)}
	if m.Arranged() {
		facts = append(facts, Table(m.Fixture))
	}
	if m.Rules.Daily != "" {
		facts = append(facts, locale.Say("match.daily", phrase.Text("day", m.Rules.Daily)))
	}
	if m.Rules.Level != "" {
		facts = append(facts, locale.Say("match.level", phrase.With("level", locale.Choice(m.Rules.Level))))
	}
	if m.Rules.BestOf > 1 {
		facts = append(facts, bestOf(m.Rules))
	}
	if round := m.State.Current().Number; m.Began() && (round > 1 || m.Rules.BestOf > 1) {
		wins := m.State.Wins()
		facts = append(facts, locale.Say("match.round", phrase.Number("round", round), phrase.With("score", phrase.Join("–", words.Each(wins[:], phrase.Int)...))))
	}
	return words.Facts(facts...)
}

func bestOf(rules match.Rules) phrase.Phrase {
	return locale.Say("match.best-of", phrase.Number("rounds", rules.BestOf))
}

// MostNamed is as many players as a message has room to name.
const MostNamed = 20

// LineUp says who has which side in a round. A solo game has none.
func LineUp(m *match.Match, round games.Round, view arcade.View) phrase.Phrase {
	sides := words.Each(m.Seats(), func(seat games.Seat) phrase.Phrase {
		side := phrase.Join(" ", words.Mention(m.Member(seat)), view.Side(round.Side(seat)))
		if m.Players[seat].Out && m.Rules.ForGroup() {
			return locale.Say("match.out", phrase.With("player", side))
		}
		return side
	})
	switch {
	case m.Solo():
		return view.Side(games.First)
	case m.Live(): // Lines that wrapped anew on each frame would move the pad.
		return words.Lines(atMost(MostNamed, sides)...)
	case m.Rules.ForGroup():
		return words.Facts(atMost(MostNamed, sides)...)
	default:
		return locale.Say("match.versus", phrase.With("first", sides[0]), phrase.With("second", sides[1]))
	}
}

// atMost cuts a list of players short, and says how many it has left out.
func atMost(most int, players []phrase.Phrase) []phrase.Phrase {
	if len(players) <= most {
		return players
	}
	return append(players[:most-1], locale.Say("list.more", phrase.Number("count", len(players)-most+1)))
}

// Table says where in its tournament a match is.
func Table(fixture match.Fixture) phrase.Phrase {
	round, table := phrase.Number("round", fixture.Round), phrase.Number("table", fixture.Table)
	if fixture.Table == 0 {
		return locale.Say("night.round", round)
	}
	if fixture.InLeague() {
		return locale.Say("match.league-table", table)
	}
	if fixture.TieBreak {
		return locale.Say("match.tie-break", round, table)
	}
	return locale.Say("match.table", round, table)
}
