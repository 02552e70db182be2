package present

import (
	"cmp"

	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// bracket labels players by name, or by seed if they have none that can be drawn.
func bracket(reader words.Reader, t *tournament.Record, known names.List) [][]diagram.Pairing {
	rounds := make([][]diagram.Pairing, t.Round)
	for _, table := range t.Tables {
		var pairing diagram.Pairing
		for seat, id := range []string{table.First, table.Second} {
			if id == "" {
				continue
			}
			pairing.Names[seat] = cmp.Or(Lettered(known[ids.Member(id)]), typeface.Word(locale.Say("bracket.seed", phrase.Number("seed", t.Seed(id))), reader.Language()))
			if id == t.Through(table) {
				pairing.Winner = seat + 1
			}
		}
		rounds[table.Round-1] = append(rounds[table.Round-1], pairing)
	}
	if last := rounds[t.Round-1]; len(last) > 1 {
		next := make([]diagram.Pairing, len(last)/2)
		for i, pairing := range last {
			if pairing.Winner > 0 {
				next[i/2].Names[i%2] = pairing.Names[pairing.Winner-1]
			}
		}
		rounds = append(rounds, next)
	}
	return rounds
}
