package bot

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

var (
	bestOfOption = wholeNumber{name: "best-of", help: "Rounds to play, with sides swapped (default 1)", min: 1, max: 7, fallback: 1}
	clockOption  = wholeNumber{name: "clock", help: "Seconds for each turn", min: 5, max: 86400}
)

func bestOfDefinition() *discordgo.ApplicationCommandOption {
	bestOf := bestOfOption.definition()
	for rounds := bestOfOption.min; rounds <= bestOfOption.max; rounds += 2 {
		bestOf.Choices = append(bestOf.Choices, &discordgo.ApplicationCommandOptionChoice{Name: strconv.Itoa(rounds), Value: rounds})
	}
	return bestOf
}

func usualClock(settings club.Settings) time.Duration { return cmp.Or(settings.Clock, 5*time.Minute) }

// duelCommand derives a two-player game's command from its entry in the catalog.
func (b *bot) duelCommand(kind *arcade.Definition) command {
	opponent := optional(discordgo.ApplicationCommandOptionUser, "opponent", "Whom to challenge (default: anyone may accept)")
	options := append([]*discordgo.ApplicationCommandOption{opponent}, gameOptions(kind)...)
	if kind.Opponent != nil {
		options = append(options, levelOption(kind).definition())
	}
	return command{
		name:    kind.Name,
		help:    kind.Summary.String(),
		options: append(options, bestOfDefinition(), clockOption.definition()),
		run: b.startingGame(func(ctx context.Context, req *request, settings club.Settings) (reply, error) {
			challenge, err := b.readChallenge(req, kind, settings)
			if err != nil {
				return reply{}, err
			}
			return post(b.sessions.Challenge(ctx, req.click(), req.token(), challenge))
		}),
	}
}

func (b *bot) readChallenge(req *request, kind *arcade.Definition, settings club.Settings) (session.Challenge, error) {
	challenge := session.Challenge{Kind: kind, Style: settings.Style, Opponent: ids.Member(req.text("opponent"))}
	seconds, err := clockOption.read(req)
	if err != nil {
		return challenge, err
	}
	challenge.Clock = cmp.Or(time.Duration(seconds)*time.Second, usualClock(settings))
	if challenge.BestOf, err = bestOfOption.read(req); err != nil || challenge.BestOf%2 == 0 {
		return challenge, games.Refusal(fmt.Sprintf("The best-of must be an odd number from %d to %d.", bestOfOption.min, bestOfOption.max))
	}
	if err := b.readComputer(req, &challenge); err != nil {
		return challenge, err
	}
	challenge.Game, err = readGame(req, kind, settings)
	return challenge, err
}

func levelOption(kind *arcade.Definition) oneOf[string] {
	return oneOf[string]{name: "level", help: "Play against the computer", values: kind.Opponent.Levels}
}

// readComputer makes the computer the opponent if a level was given or the bot was named.
func (b *bot) readComputer(req *request, challenge *session.Challenge) error {
	computer, named := challenge.Kind.Opponent, challenge.Opponent == b.self
	if req.Data.Resolved.Users[challenge.Opponent].Bot && (!named || computer == nil) {
		return errBotOpponent
	}
	if computer == nil {
		return nil
	}
	level, err := levelOption(challenge.Kind).read(req)
	switch {
	case err != nil, level == "" && !named:
		return err
	case challenge.Opponent != "" && !named:
		return errLevelAndMember
	}
	challenge.Opponent, challenge.Level = b.self, cmp.Or(level, computer.DefaultLevel)
	if req.text(bestOfOption.name) == "" {
		challenge.BestOf = max(computer.BestOf, 1)
	}
	return nil
}
