package present

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// mostCellsTwice is the largest board of which a chat client draws two in emoji.
const mostCellsTwice = 64

// recap shows how the round before this one ended, which no frame of its own does.
func recap(reader words.Reader, m *match.Match) (phrase.Phrase, []rest.File) {
	round, ok := m.State.Previous()
	if !ok {
		return phrase.Phrase{}, nil
	}
	view := m.Definition.View(round.State)
	number, lineUp := phrase.Number("round", round.Number), phrase.With("players", LineUp(m, round, view))
	result := locale.Say("match.round-drawn", number, lineUp)
	if outcome := round.Outcome(); outcome.Won {
		result = locale.Say("match.round-won", number, lineUp, words.Member("winner", m.Member(outcome.Winner)))
	}
	if view.Scene == nil || !roundIsNew(m) {
		return words.Lines(words.Quoted(result), words.Quoted(view.Note)), nil
	}
	board := drawSecond(*view.Scene, m)
	pictures := board.Files(reader, locale.Say("match.last-board", number))
	if len(pictures) > 0 {
		pictures[0].Name, board.Text = "last-round.png", words.Quoted(locale.Say("match.first-picture"))
	}
	// The board is not quoted, since that would narrow it.
	return words.Lines(words.Quoted(result), board.Text, locale.Say("match.next-round", phrase.Number("round", round.Number+1))), pictures
}

// roundIsNew is true until both players have moved in a round, and so have seen the one before.
func roundIsNew(m *match.Match) bool {
	if m.Phase == match.Finished {
		return false
	}
	_, round, turns := m.LastRound()
	return round.Number != m.State.Current().Number || len(turns) < 2
}

// drawSecond draws a board that shares its message with another of its size.
func drawSecond(scene render.Scene, m *match.Match) Drawing {
	style := m.Rules.Style
	if len(scene.Cells) > mostCellsTwice && (style != match.Picture || !m.Screen.Access.Attach) {
		style = match.ASCII
	}
	return Draw(scene, style, m.Screen.Access.Attach)
}
