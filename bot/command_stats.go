package bot

import (
	"cmp"
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/picture/diagram"
)

func (b *bot) statsCommand() command {
	return command{
		name:    "stats",
		help:    "Show a member's ratings and record",
		options: []*discordgo.ApplicationCommandOption{optional(discordgo.ApplicationCommandOptionUser, "member", "Whose (default: yours)")},
		run:     inClub(b.showStats),
	}
}

func (b *bot) showStats(ctx context.Context, req *request) (reply, error) {
	member := cmp.Or(ids.Member(req.text("member")), req.caller())
	stats, err := b.club.Stats(ctx, req.Guild, member, req.caller())
	if err != nil {
		return reply{}, err
	}
	parts := []string{"**Stats** of " + mention(member) + " · " + seasonName(stats.Season)}
	var ratings []diagram.Series
	for _, duel := range stats.Duels {
		parts = append(parts, duelStatsWords(duel))
		if len(duel.History) > 0 {
			ratings = append(ratings, diagram.Series{Name: duel.Kind, Values: duel.History})
		}
	}
	for _, run := range stats.Runs {
		parts = append(parts, fmt.Sprintf("**%s**, %s: best score %d", run.Kind, run.Mode, run.Best))
	}
	if len(parts) == 1 {
		parts = append(parts, "No games yet this season.")
	}
	response := say(lines(parts...))
	if len(ratings) == 0 {
		return response, nil
	}
	chart, err := diagram.Chart(ratings)
	response.withoutFiles = new(say(lines(response.message.Content, diagramNeedsFiles)).message)
	response.message.Files = []rest.File{{Name: "rating.png", ContentType: "image/png", Description: "The rating after each game", Data: chart}}
	return response, err
}

func duelStatsWords(duel club.DuelStats) string {
	text := fmt.Sprintf("**%s**: rating %s · W–L–D %s", duel.Kind, rating(duel.Rating, duel.Provisional), record(duel.Wins, duel.Losses, duel.Draws))
	switch {
	case duel.Streak > 0:
		text += fmt.Sprintf(" · streak W%d", duel.Streak)
	case duel.Streak < 0:
		text += fmt.Sprintf(" · streak L%d", -duel.Streak)
	}
	return lines(text, lines(each(duel.Rivals, func(rival club.Rival) string {
		return fmt.Sprintf("> against %s: %s", mention(rival.Member), record(rival.Wins, rival.Losses, rival.Draws))
	})...))
}
