package present

import (
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// The buttons of a move in parts are the one case in which a message's ids
// change: 19 columns and 19 rows do not fit together, and under a shared id a
// late tap on a column would be taken for a row.

const buttonsInRow = 5

// partButtons offers the values of the next part. One that leads to no legal move is disabled.
func partButtons(reader words.Reader, m *match.Match, pickers []arcade.Picker) []rest.Row {
	chosen, style := m.Spelled(), rest.Secondary
	if len(chosen) == len(pickers)-1 {
		style = rest.Primary // This tap plays.
	}
	legal := legalStarts(m, len(chosen)+1)
	var buttons rest.Row
	for _, value := range pickers[len(chosen)].Values {
		start := strings.Join(append(slices.Clip(chosen), value), ",")
		buttons = append(buttons, reader.Button(Spell.IDWith(m.ID, start), phrase.Literal(value), style, legal[start] && m.Phase != match.Finished))
	}
	return slices.Collect(slices.Chunk(buttons, buttonsInRow))
}

// legalStarts holds the first few parts of every legal move.
func legalStarts(m *match.Match, parts int) map[string]bool {
	starts := map[string]bool{}
	for _, seat := range m.Seats() {
		for _, move := range m.State.Moves(seat) {
			all := strings.Split(string(move), ",")
			starts[strings.Join(all[:min(parts, len(all))], ",")] = true
		}
	}
	return starts
}

// backButton is there from the first part, so that the rows do not jump.
func backButton(reader words.Reader, m *match.Match) rest.Row {
	if m.Phase == match.Finished {
		return nil
	}
	return rest.Row{reader.Button(Spell.ID(m.ID), locale.Say("button.back"), rest.Secondary, len(m.Spelled()) > 0)}
}

// partsSoFar says what has been chosen, and what the buttons stand for now.
func partsSoFar(m *match.Match, pickers []arcade.Picker) phrase.Phrase {
	if len(pickers) == 0 || m.Phase == match.Finished || m.ComputerToMove() {
		return phrase.Phrase{}
	}
	var facts []phrase.Phrase
	for i, value := range m.Spelled() {
		facts = append(facts, locale.Say("match.part-chosen", phrase.With("part", pickers[i].Name), phrase.Text("value", value)))
	}
	return words.Facts(append(facts, locale.Say("match.part-next", phrase.With("part", pickers[len(facts)].Name)))...)
}
