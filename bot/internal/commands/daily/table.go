package daily

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

// mostWatched is how many of a mode's best runs get a button for their replay.
const mostWatched = 3

// showTable answers the button that names a day.
func (d Daily) showTable(ctx context.Context, req *interact.Request, game string) (interact.Reply, error) {
	today, err := d.Club.Today(ctx, req.Guild, game)
	if err != nil {
		return interact.Reply{}, err
	}
	table, err := d.table(ctx, req, phrase.Phrase{}, game, req.Argument(), today)
	table.Private = true
	return interact.Reply{Message: table}, err
}

// table is a day's best runs, under a preface that may be empty.
func (d Daily) table(ctx context.Context, req *interact.Request, preface phrase.Phrase, game, day string, today club.Daily) (rest.Message, error) {
	rows, err := d.Club.DailyTable(ctx, req.Guild, game, day)
	if err != nil {
		return rest.Message{}, err
	}
	players := make([]ids.Member, len(rows))
	for i, row := range rows {
		players[i] = row.Member
	}
	known, modes := d.Names.Of(ctx, req.Guild, players...), byMode(rows)

	next, empty := phrase.Phrase{}, locale.Say("daily.unplayed")
	buttons := []rest.Row{{present.PlayDailyButton(req.Reader, game)}}
	if day == today.Day {
		next, empty = locale.Say("daily.next", words.Countdown("when", today.Ends)), locale.Say("daily.empty")
		buttons[0] = append(buttons[0], req.Reader.Button(present.DailyTable.IDWith(game, today.Yesterday()), locale.Say("button.yesterday"), rest.Secondary, true))
	} else {
		buttons = append(replayButtons(req.Reader, modes, known), buttons...)
	}
	top := words.Lines(preface, words.Facts(present.DailyTitle(game), phrase.Literal(day), next))
	if len(rows) == 0 {
		top = words.Lines(top, empty)
	}
	text := words.Lines(top, d.placings(game, modes, known))
	if !req.Reader.FitsTable(text) { // A day on which the rules change has twice the rows.
		text = words.Lines(top, d.placings(game, modes, nil))
	}
	message := req.Reader.Message(text)
	message.Components = buttons
	return message, nil
}

// byMode splits a day's rows wherever the mode or the edition changes.
func byMode(rows []club.DailyRow) (modes [][]club.DailyRow) {
	for i, row := range rows {
		if i == 0 || row.Mode != rows[i-1].Mode || row.Edition != rows[i-1].Edition {
			modes = append(modes, nil)
		}
		modes[len(modes)-1] = append(modes[len(modes)-1], row)
	}
	return modes
}

// rankOf gives equal scores the same rank.
func rankOf(row club.DailyRow, rows []club.DailyRow) int {
	return 1 + slices.IndexFunc(rows, func(other club.DailyRow) bool { return other.Score == row.Score })
}

func (d Daily) placings(game string, modes [][]club.DailyRow, known names.List) phrase.Phrase {
	var lines []phrase.Phrase
	for _, rows := range modes {
		mode := locale.Say("daily.mode", phrase.With("mode", locale.Choice(string(rows[0].Mode))))
		lines = append(lines, words.Facts(mode, present.Edition(d.Games.Find(game), rows[0].Edition)))
		for _, row := range rows {
			lines = append(lines, present.Placing(rankOf(row, rows), words.Named(known, row.Member), phrase.Int(row.Score)))
		}
	}
	return words.Lines(lines...)
}

// replayButtons has a row for each mode, and leaves one of a message's five for Play.
func replayButtons(reader words.Reader, modes [][]club.DailyRow, known names.List) (buttons []rest.Row) {
	for _, rows := range modes[:min(len(modes), 4)] {
		var line rest.Row
		for _, row := range rows[:min(len(rows), mostWatched)] {
			label := locale.Say("button.watch-rank", phrase.Number("rank", rankOf(row, rows)))
			if name := known[row.Member].Display; name != "" {
				label = locale.Say("button.watch-player", phrase.Text("name", name))
			}
			line = append(line, reader.Button(present.Watch.ID(row.Match), label, rest.Secondary, true))
		}
		buttons = append(buttons, line)
	}
	return buttons
}
