package bot

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

var (
	boardOption  = oneOf[string]{name: "game", help: "Which game's table (default tictactoe)", values: builtin.Games().Names()}
	seasonOption = wholeNumber{name: "season", help: "A closed season's number (default: this season)", min: 1, max: 9999}
	// pageShown finds the page in the message, which keeps it out of the buttons' ids.
	pageShown = regexp.MustCompile(`\n-# Page (\d+)[^\n]*$`)
)

const boardKey = "%s %d %q"

const turnPage action = "page"

func (b *bot) leaderboardButtons() map[action]route {
	return map[action]route{
		turnPage: {inClub(b.pressTurnPage), keepMessage},
	}
}

func (b *bot) leaderboardCommand() command {
	return command{
		name:    "leaderboard",
		help:    "Show the club's ratings or high scores",
		options: []*discordgo.ApplicationCommandOption{boardOption.definition(), modeOption.definition(), seasonOption.definition()},
		run: inClub(func(ctx context.Context, req *request) (reply, error) {
			name, badName := boardOption.read(req)
			mode, badMode := modeOption.read(req)
			season, badSeason := seasonOption.read(req)
			if err := cmp.Or(badName, badMode, badSeason); err != nil {
				return reply{}, err
			}
			board := club.Board{Kind: cmp.Or(name, boardOption.values[0]), Season: season, Page: 1}
			if kind := builtin.Games().Find(board.Kind); kind.RealTime != nil {
				board.Mode = cmp.Or(mode, store.Live)
			} else if mode != "" {
				return reply{}, errModeOfDuel
			}
			return b.showLeaderboard(ctx, req, board)
		}),
	}
}

func (b *bot) pressTurnPage(ctx context.Context, req *request) (reply, error) {
	pressed := req.control()
	var board club.Board
	if _, err := fmt.Sscanf(string(pressed.match), boardKey, &board.Kind, &board.Season, &board.Mode); err != nil {
		return reply{}, err
	}
	if shown := pageShown.FindStringSubmatch(req.Message.Content); shown != nil {
		board.Page, _ = strconv.Atoi(shown[1])
	}
	step, _ := strconv.Atoi(pressed.argument)
	board.Page = max(board.Page, 1) + step
	response, err := b.showLeaderboard(ctx, req, board)
	response.form = inPlace
	return response, err
}

func (b *bot) showLeaderboard(ctx context.Context, req *request, board club.Board) (reply, error) {
	page, err := b.club.Leaderboard(ctx, req.Guild, board)
	if err != nil {
		return reply{}, err
	}
	title, footer := "**Ratings: "+board.Kind+"**", " · W–L–D · a ? marks a provisional rating"
	if board.Mode != "" {
		title, footer = fmt.Sprintf("**High scores: %s, %s**", board.Kind, board.Mode), ""
	}
	title += " · " + seasonName(page.Season)
	if len(page.Rows) == 0 {
		hint := "No one is on this table yet. Play `/" + board.Kind + "` to be the first."
		if board.Mode != "" {
			hint += " Each `mode` has a table of its own."
		}
		return say(lines(title, hint)), nil
	}
	table := each(page.Rows, func(row club.Row) string {
		if board.Mode != "" {
			return placing(row.Rank, row.Member, strconv.Itoa(row.Points))
		}
		return placing(row.Rank, row.Member, rating(row.Points, row.Provisional)) + " · " + record(row.Wins, row.Losses, row.Draws)
	})
	response := say(lines(title, lines(table...), fmt.Sprintf("-# Page %d%s", page.Number, footer)))

	key := ids.Match(fmt.Sprintf(boardKey, board.Kind, page.Season.Number, board.Mode))
	turn := func(label, step string, possible bool) rest.Control {
		return rest.Control{CustomID: control{key, turnPage, step}.String(), Label: label, Style: discordgo.SecondaryButton, Disabled: !possible}
	}
	if page.More || page.Number > 1 {
		response.message.Components = []rest.Row{{turn("Previous", "-1", page.Number > 1), turn("Next", "1", page.More)}}
	}
	return response, nil
}
