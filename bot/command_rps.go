package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/typed"
)

func (b *bot) rpsCommand() command {
	move := required(discordgo.ApplicationCommandOptionString, "move", "A move's name or number")
	move.Autocomplete = true
	return command{
		name:    "rps",
		help:    "Play one round of rock-paper-scissors against a random pick",
		options: []*discordgo.ApplicationCommandOption{move},
		run: b.startingGame(func(_ context.Context, req *request, settings club.Settings) (reply, error) {
			moves := settings.RPSMoves
			yours, err := moves.Find(req.text("move"))
			if err != nil {
				return reply{}, err
			}
			mine := rand.IntN(len(moves))
			verdict := fmt.Sprintf("You %s.", rps.Compare(yours, mine))
			if yours == mine {
				verdict = "It is a draw."
			}
			return say(fmt.Sprintf("You picked **%s** and I picked **%s**. %s", plain(moves[yours]), plain(moves[mine]), verdict)), nil
		}),
		suggest: func(ctx context.Context, req *request) []rest.Choice {
			settings, _ := b.settingsFor(ctx, req) // On an error it has the host's moves.
			text := strings.ToLower(typed.Name(req.text("move")))
			number, _ := typed.Int(text)
			var choices []rest.Choice
			for i, name := range settings.RPSMoves {
				if strings.Contains(strings.ToLower(name), text) || number == i+1 {
					choices = append(choices, rest.Choice{Name: name, Value: name})
				}
			}
			return choices
		},
	}
}
