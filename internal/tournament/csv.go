package tournament

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"
)

// StandingsCSV is the standings, one row a player, under a header.
func (t *Tournament) StandingsCSV() []byte {
	decimal := func(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
	rows := [][]string{{"rank", "player", "seed", "points", "buchholz", "sonneborn_berger", "wins", "losses", "draws", "out"}}
	for _, s := range t.Standings() {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), s.ID, strconv.Itoa(t.Seed(s.ID)),
			decimal(s.Points), decimal(s.Buchholz), decimal(s.SonnebornBerger),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), strconv.Itoa(s.Draws), strconv.FormatBool(s.Out),
		})
	}
	return encodeCSV(rows)
}

// TablesCSV is every table so far, one row each, under a header.
func (t *Tournament) TablesCSV() []byte {
	rows := [][]string{{"round", "table", "first", "second", "result", "forfeit", "tie_break"}}
	for _, table := range t.Tables {
		rows = append(rows, []string{
			strconv.Itoa(table.Round), strconv.Itoa(table.Number), table.First, table.Second,
			cmp.Or(string(table.Result), "pending"), strconv.FormatBool(table.Forfeit), strconv.FormatBool(table.TieBreak),
		})
	}
	return encodeCSV(rows)
}

func encodeCSV(rows [][]string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // writing to memory cannot fail
	return text.Bytes()
}
