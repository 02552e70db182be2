package tables

import (
	"cmp"
	"context"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

var (
	seasonOption  = interact.WholeNumber{Name: "season", Help: locale.Say("command.leaderboard.season"), Min: 1, Max: 9999}
	editionOption = interact.WholeNumber{Name: "edition", Help: locale.Say("command.leaderboard.edition"), Min: 1, Max: 99}

	turnPage = interact.Button[club.Board]{
		Action: "page",
		Spell:  spellBoard,
		Parse:  parseBoard,
	}
)

func (t Tables) gameOption() interact.OneOf[string] {
	return setup.GameChoice(t.Games, locale.Say("command.leaderboard.game", phrase.Text("game", t.Games[0].Name)))
}

func (t Tables) leaderboard(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	name, badName := t.gameOption().Read(req)
	mode, badMode := setup.Mode.Read(req)
	season, badSeason := seasonOption.Read(req)
	edition, badEdition := editionOption.Read(req)
	if err := cmp.Or(badName, badMode, badSeason, badEdition); err != nil {
		return interact.Reply{}, err
	}
	game := t.Games.Find(name)
	editions := game.LatestEdition() + 1
	switch {
	case edition > editions:
		return interact.Reply{}, locale.Refuse("leaderboard.no-such-edition", phrase.Number("count", editions))
	case hasWins(game) && mode != "":
		return interact.Reply{}, locale.Refuse("leaderboard.party-modes")
	case game.RealTime != nil && !hasWins(game):
		mode = cmp.Or(mode, match.Live)
	case mode != "":
		return interact.Reply{}, locale.Refuse("leaderboard.no-modes")
	case game.Seats.IsSolo():
		mode = match.Step
	}
	return t.showPage(ctx, req, club.Board{Game: name, Mode: mode, Edition: cmp.Or(edition, editions) - 1, Season: season, Page: 1})
}

func (t Tables) turnPage(ctx context.Context, req *interact.Request, wanted club.Board) (interact.Reply, error) {
	wanted.Page = turnedTo(req)
	return inPlace(t.showPage(ctx, asShown(req), wanted))
}

func (t Tables) showPage(ctx context.Context, req *interact.Request, wanted club.Board) (interact.Reply, error) {
	wanted.Party = hasWins(t.Games.Find(wanted.Game))
	page, err := t.Club.Leaderboard(ctx, req.Guild, wanted)
	if err != nil {
		return interact.Reply{}, err
	}
	earlier, err := t.earlierScores(ctx, req.Guild, wanted)
	if err != nil {
		return interact.Reply{}, err
	}
	players := make([]ids.Member, len(page.Rows))
	for i, row := range page.Rows {
		players[i] = row.Member
	}
	reply := req.Say(words.Lines(t.pageText(wanted, page, t.Names.Of(ctx, req.Guild, players...)), earlier))
	wanted.Season = page.Season.Number
	reply.Message.Components = pager(req, turnPage, wanted, page.Number, page.More)
	return reply, nil
}

// earlierScores points to the table of the edition before, if anyone is on it.
func (t Tables) earlierScores(ctx context.Context, guild ids.Guild, board club.Board) (phrase.Phrase, error) {
	if board.Edition == 0 {
		return phrase.Phrase{}, nil
	}
	board.Edition, board.Page = board.Edition-1, 1
	page, err := t.Club.Leaderboard(ctx, guild, board)
	if len(page.Rows) == 0 {
		return phrase.Phrase{}, err
	}
	return words.Small(locale.Say("leaderboard.earlier-scores", phrase.Number("number", board.Edition+1))), err
}

func (t Tables) pageText(wanted club.Board, page club.Page, known names.List) phrase.Phrase {
	game := phrase.Text("game", wanted.Game)
	title := locale.Say("leaderboard.ratings", game)
	empty, row := locale.Say("leaderboard.empty", words.Name("game", wanted.Game)), ratingRow
	switch {
	case wanted.Party:
		title, empty, row = locale.Say("leaderboard.wins", game), locale.Say("leaderboard.no-winners"), winsRow
	case wanted.Mode != "":
		title = locale.Say("leaderboard.scores", game, phrase.With("mode", locale.Choice(string(wanted.Mode))))
		empty, row = words.Sentences(empty, locale.Say("leaderboard.by-mode")), scoreRow
	}
	title = words.Facts(title, present.Edition(t.Games.Find(wanted.Game), wanted.Edition), present.Season(page.Season))
	if len(page.Rows) == 0 {
		return words.Lines(title, empty)
	}
	lines := words.Each(page.Rows, func(r club.Row) phrase.Phrase { return row(r, words.Named(known, r.Member)) })
	if slices.ContainsFunc(page.Rows, func(r club.Row) bool { return r.Provisional }) {
		lines = append(lines, present.ProvisionalNote)
	}
	return words.Lines(title, words.Lines(lines...), words.Small(locale.Say("leaderboard.page", phrase.Number("number", page.Number))))
}

func ratingRow(row club.Row, player phrase.Phrase) phrase.Phrase {
	return words.Facts(present.Placing(row.Rank, player, present.Rating(row.Points, row.Provisional)), present.Record(row.Wins, row.Losses, row.Draws))
}

func winsRow(row club.Row, player phrase.Phrase) phrase.Phrase {
	return words.Facts(present.Placing(row.Rank, player, partyWins(row.Wins)), partiesPlayed(row.Played))
}

func scoreRow(row club.Row, player phrase.Phrase) phrase.Phrase {
	return present.Placing(row.Rank, player, phrase.Int(row.Points))
}
