package club

import (
	"strconv"
	"time"

	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/spreadsheet"
	"github.com/clubcade/clubcade/internal/store"
)

// Without the byte-order mark, Excel garbles accents and emoji.
const csvHeader = "\ufeffnumber,match_id,finished_at,season,season_name,game,ending," +
	"first_id,second_id,winner_id,outcome,mode,score,level," +
	"void,rated,unrated_reason,first_before,first_after,second_before,second_after,edition,first_name,second_name,winner_name,seat,left\n"

// exportRow is a result. A party's has one of its members as the first player.
type exportRow struct {
	store.Result
	seasonName string
	inParty    store.PartyPlayer
}

func csvRecord(row exportRow, known names.List) []string {
	result, party := row.Result, row.Outcome == store.Party
	first, second := csvPlayer(result, 0), csvPlayer(result, 1)
	firstName, secondName := spreadsheet.Text(known[result.Members[0]].Display), spreadsheet.Text(known[result.Members[1]].Display)
	var winner, winnerName, left string
	switch result.Outcome {
	case store.FirstWon:
		winner, winnerName = first, firstName
	case store.SecondWon:
		winner, winnerName = second, secondName
	case store.Party:
		if left = strconv.FormatBool(row.inParty.Left); row.inParty.Won {
			winner, winnerName = first, firstName
		}
	case store.Drawn:
	}
	verdict := result.Verdict
	return []string{
		strconv.FormatInt(result.Number, 10), string(result.Match), result.FinishedAt.UTC().Format(time.RFC3339),
		strconv.Itoa(result.Season), spreadsheet.Text(row.seasonName), result.Game, string(result.Ending),
		first, second, winner, string(result.Outcome),
		string(result.Mode), numberIf(result.Mode != "" || party, result.Score), result.Level,
		strconv.FormatBool(result.Voided), strconv.FormatBool(verdict.Rated), WhyUnrated(verdict.Unrated).String(),
		numberIf(verdict.Rated, verdict.Before[0]), numberIf(verdict.Rated, verdict.After[0]),
		numberIf(verdict.Rated, verdict.Before[1]), numberIf(verdict.Rated, verdict.After[1]),
		numberIf(result.Mode != "", result.Edition+1), firstName, secondName, winnerName,
		numberIf(party, int(row.inParty.Seat)+1), left,
	}
}

func csvPlayer(result store.Result, seat int) string {
	member := result.Members[seat]
	switch {
	case member.Forgotten():
		return "forgotten"
	case member == "" && result.Level != "":
		return "computer"
	}
	return string(member)
}

func numberIf(present bool, number int) string {
	if !present {
		return ""
	}
	return strconv.Itoa(number)
}
