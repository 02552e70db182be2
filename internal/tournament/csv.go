package tournament

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/spreadsheet"
)

// StandingsCSV is the standings, one row a player, under a header.
func (t *Tournament) StandingsCSV(known names.List) []byte {
	decimal := func(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
	rows := [][]string{{"rank", "player", "seed", "points", "buchholz", "sonneborn_berger", "wins", "losses", "draws", "out", "name"}}
	for _, s := range t.Standings() {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), s.ID, strconv.Itoa(t.Seed(s.ID)),
			decimal(s.Points), decimal(s.Buchholz), decimal(s.SonnebornBerger),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws), strconv.FormatBool(s.Out), nameCell(known, s.ID),
		})
	}
	return encodeCSV(rows)
}

// TablesCSV is every table so far, one row each, under a header.
func (t *Tournament) TablesCSV(known names.List) []byte {
	rows := [][]string{{"round", "table", "first", "second", "result", "forfeit", "tie_break", "first_name", "second_name"}}
	for _, table := range t.Tables {
		rows = append(rows, []string{
			strconv.Itoa(table.Round), strconv.Itoa(table.Number), table.First, table.Second,
			cmp.Or(string(table.Result), "pending"), strconv.FormatBool(table.Forfeit), strconv.FormatBool(table.TieBreak),
			nameCell(known, table.First), nameCell(known, table.Second),
		})
	}
	return encodeCSV(rows)
}

// TotalsCSV is an arcade night's standings, with a column for each round so far.
// A round in which a player finished no run is empty.
func (t *Tournament) TotalsCSV(known names.List) []byte {
	header := []string{"rank", "player", "points"}
	for round := 1; round <= t.Round; round++ {
		header = append(header, "round_"+strconv.Itoa(round))
	}
	rows := [][]string{append(header, "out", "name")}
	for _, s := range t.Standings() {
		scores := make([]string, t.Round)
		for _, run := range t.Night.Runs {
			if run.Player == s.ID && run.Begun && run.Over {
				scores[run.Round-1] = strconv.Itoa(run.Score)
			}
		}
		row := append([]string{strconv.Itoa(s.Rank), s.ID, strconv.Itoa(int(s.Points))}, scores...)
		rows = append(rows, append(row, strconv.FormatBool(s.Out), nameCell(known, s.ID)))
	}
	return encodeCSV(rows)
}

func nameCell(known names.List, id string) string {
	return spreadsheet.Text(known[ids.Member(id)].Display)
}

func encodeCSV(rows [][]string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // writing to memory cannot fail
	return text.Bytes()
}
