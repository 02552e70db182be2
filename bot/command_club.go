package bot

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
)

const closeSeason action = "close-season"

func (b *bot) clubButtons() map[action]route {
	return map[action]route{
		closeSeason: {managersOnly(b.pressCloseSeason), keepMessage},
		turnLog:     {managersOnly(b.pressTurnLog), keepMessage},
		eraseClub:   {managersOnly(b.studio.queue(b.pressErase)), keepMessage},
	}
}

func (b *bot) clubCommand() command {
	name := optional(discordgo.ApplicationCommandOptionString, "name", "What to call the season that ends")
	name.MaxLength = club.MaxSeasonName
	return command{
		name:     "club",
		help:     "Run the club",
		managers: true,
		subcommands: []command{
			b.settingsCommand(),
			{name: "season", help: "Close the season and keep its tables", private: true, run: b.offerToCloseSeason,
				options: []*discordgo.ApplicationCommandOption{name}},
			{name: "void", help: "Strike a game from the record", private: true, run: b.studio.queue(b.void),
				options: []*discordgo.ApplicationCommandOption{required(discordgo.ApplicationCommandOptionString, "game", "The id on its final board, or a link to its message")}},
			{name: "export", help: "Download all results as CSV", private: true, run: b.studio.queue(b.export)},
			b.logCommand(),
			eraseCommand(),
		},
	}
}

func (b *bot) offerToCloseSeason(ctx context.Context, req *request) (reply, error) {
	name, err := club.ParseSeasonName(req.text("name"))
	if err != nil {
		return reply{}, err
	}
	settings, err := b.club.Settings(ctx, req.Guild)
	if err != nil {
		return reply{}, err
	}
	number := settings.Season.Number
	return ask(fmt.Sprintf("Close %s? Its tables are kept, and everyone's rating and high scores start afresh. This cannot be undone. Dismiss this message to leave it open.",
		seasonName(club.Season{Number: number, Name: name})),
		control{ids.Match(strconv.Itoa(number)), closeSeason, name}, "Close the season"), nil
}

func (b *bot) pressCloseSeason(ctx context.Context, req *request) (reply, error) {
	pressed := req.control()
	number, _ := strconv.Atoi(string(pressed.match)) // No season is number 0.
	if _, err := b.club.CloseSeason(ctx, req.Guild, req.caller(), number, pressed.argument); err != nil {
		return reply{}, err
	}
	return settle(req, fmt.Sprintf("%s is closed, and season %d has begun. `/leaderboard season:%d` shows the final table.",
		seasonName(club.Season{Number: number, Name: pressed.argument}), number+1, number)), nil
}

func (b *bot) void(ctx context.Context, req *request) (reply, error) {
	voided, err := b.club.Void(ctx, req.Guild, req.caller(), gameID(req))
	if err != nil {
		return reply{}, err
	}
	return whisper(fmt.Sprintf("That game of %s by %s is void. The tables are as if it had not been played.",
		voided.Kind, strings.Join(each(voided.Members, mention), " and ")) + voidedFixtureWords(voided)), nil
}

// gameID reads the option "game": an id, or a link that ends in one.
func gameID(req *request) string {
	typed := strings.Trim(req.text("game"), " <>/#")
	return typed[strings.LastIndexAny(typed, "/ ")+1:]
}

func (b *bot) export(ctx context.Context, req *request) (reply, error) {
	next, stop := iter.Pull2(b.club.Export(ctx, req.Guild, req.caller()))
	nextPart := func() (rest.Message, bool, error) {
		file, err, ok := next()
		part := whisper("Here are the club's results.").message
		part.Files = []rest.File{{Name: file.Name, ContentType: file.ContentType, Data: file.Data}}
		return part, ok, err
	}
	first, _, err := nextPart()
	if err != nil {
		stop()
		return reply{}, err
	}
	return reply{message: first, withoutFiles: new(whisper(needsFiles).message), more: func(yield func(rest.Message) bool) {
		defer stop()
		for part, ok, err := nextPart(); ok; part, ok, err = nextPart() {
			if err != nil {
				b.log.Error("an export was cut short", "guild", req.Guild, "error", err)
				yield(whisper("The export is not complete. " + ourFault).message)
				return
			}
			if !yield(part) {
				return
			}
		}
	}}, nil
}
