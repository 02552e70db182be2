package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/rps"
)

func (b *bot) rpsCommand() command {
	moves := b.config.RPSMoves
	move := required(discordgo.ApplicationCommandOptionString, "move", "A move's name or number")
	move.Autocomplete = true
	return command{
		name:    "rps",
		help:    "Play one round of rock-paper-scissors against a random pick",
		options: []*discordgo.ApplicationCommandOption{move},
		run: func(_ context.Context, req *request) (reply, error) {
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
		},
		suggest: func(req *request) []rest.Choice {
			typed := strings.ToLower(strings.TrimSpace(req.text("move")))
			var choices []rest.Choice
			for i, name := range moves {
				if strings.Contains(strings.ToLower(name), typed) || typed == strconv.Itoa(i+1) {
					choices = append(choices, rest.Choice{Name: name, Value: name})
				}
			}
			return choices
		},
	}
}
