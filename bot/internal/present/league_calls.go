package present

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

const (
	opponentsInARow  = 4
	opponentsOnAPage = 4 * opponentsInARow // The fifth row turns the page.
)

// Opponents is a league player's private list of whom they have yet to play, as buttons. Pages count from 0.
func Opponents(reader words.Reader, t *tournament.Record, known names.List, player ids.Member, page int) rest.Message {
	left := t.ToPlay(string(player))
	if len(left) == 0 {
		return reader.Message(locale.Say("league.none-left"))
	}
	pages := slices.Collect(slices.Chunk(left, opponentsOnAPage))
	page = max(0, min(page, len(pages)-1))
	message := reader.Message(words.Lines(locale.Say("league.to-play", phrase.Number("count", len(left))), LeagueEnd(t)))
	for opponents := range slices.Chunk(pages[page], opponentsInARow) {
		var row rest.Row
		for _, id := range opponents {
			label := words.Named(known, ids.Member(id))
			if known[ids.Member(id)].Display == "" { // A button cannot show a mention.
				label = locale.Say("bracket.seed", phrase.Number("seed", t.Seed(id)))
			}
			row = append(row, reader.Button(CallOpponent.IDWith(t.ID, strconv.Itoa(t.Seed(id))), label, rest.Primary, true))
		}
		message.Components = append(message.Components, row)
	}
	if len(pages) > 1 {
		message.Components = append(message.Components, rest.Row{
			reader.Button(MyMatches.IDWith(t.ID, strconv.Itoa(page-1)), locale.Say("button.previous"), rest.Secondary, page > 0),
			reader.Button(MyMatches.IDWith(t.ID, strconv.Itoa(page+1)), locale.Say("button.next"), rest.Secondary, page < len(pages)-1),
		})
	}
	return message
}

// LeagueCall is a call from one league player to another, which pings the one who is called.
func LeagueCall(reader words.Reader, offered arcade.List, t *tournament.Record, from, to ids.Member) rest.Message {
	message := reader.Message(words.Lines(
		words.Facts(leagueTitle(offered, t), clock(t.Rules)),
		locale.Say("league.call", words.Member("from", from), words.Member("to", to), words.Countdown("when", time.Now().Add(tournament.CallLasts)))))
	message.Ping, message.Components = Pinged(to), callButtons(reader, t, from, to, true)
	return message
}

// ClosedLeagueCall says what came of a call.
func ClosedLeagueCall(reader words.Reader, offered arcade.List, t *tournament.Record, from, to ids.Member, outcome phrase.Phrase) rest.Message {
	message := reader.Message(words.Lines(leagueTitle(offered, t), outcome))
	message.Components = callButtons(reader, t, from, to, false)
	return message
}

func callButtons(reader words.Reader, t *tournament.Record, from, to ids.Member, open bool) []rest.Row {
	seeds := fmt.Sprintf("%d-%d", t.Seed(string(from)), t.Seed(string(to)))
	return []rest.Row{{
		reader.Button(AcceptCall.IDWith(t.ID, seeds), locale.Say("button.accept"), rest.Success, open),
		reader.Button(DeclineCall.IDWith(t.ID, seeds), locale.Say("button.decline"), rest.Secondary, open),
	}}
}
