package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/tournament"
)

var (
	eventGameOption = oneOf[string]{name: "game", help: "What to play (default tictactoe)", values: builtin.Games().Duels().Names()}
	formatOption    = oneOf[tournament.Format]{name: "format", help: "How players are paired (default swiss)", values: tournament.Formats}
	roundsOption    = wholeNumber{name: "rounds", help: "For swiss (default: enough to find a winner)", min: 1, max: 20}
)

const (
	join             action = "join"
	leave            action = "leave"
	confirmLeave     action = "confirm-leave"
	useDecisiveBoard action = "decisive-board"
)

const errOldLobby games.Refusal = "That lobby is closed. Use the channel's latest tournament, or open one with /tournament create."

func (b *bot) tournamentButtons() map[action]route {
	return map[action]route{
		join:             {b.pressJoin, keepMessage},
		leave:            {b.pressLeave, keepMessage},
		confirmLeave:     {b.pressConfirmLeave, keepMessage},
		useDecisiveBoard: {b.pressDecisiveBoard, keepMessage},
	}
}

func (b *bot) tournamentCommand() command {
	options := []*discordgo.ApplicationCommandOption{eventGameOption.definition(), formatOption.definition()}
	for _, kind := range builtin.Games().Duels() {
		for _, own := range gameOptions(kind) {
			if !slices.ContainsFunc(options, func(o *discordgo.ApplicationCommandOption) bool { return o.Name == own.Name }) {
				options = append(options, own)
			}
		}
	}
	options = append(options, bestOfDefinition(), clockOption.definition(), roundsOption.definition())
	return command{
		name: "tournament",
		help: "Hold a tournament that runs itself",
		subcommands: append([]command{
			{name: "create", help: "Open a lobby in this channel", options: options, run: inClub(mayPost(b.startingGame(b.createTournament)))},
			{name: "standings", help: "Show the standings, with CSV", private: true, run: b.showStandings},
		}, b.hostCommands()...),
	}
}

// mayPost refuses a request where the bot could not post boards of its own accord.
func mayPost(run handler) handler {
	return func(ctx context.Context, req *request) (reply, error) {
		send, name := int64(discordgo.PermissionSendMessages), "Send Messages"
		if (&discordgo.Channel{Type: req.Place.Type}).IsThread() {
			send, name = discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"
		}
		if !req.botIsPresent() || !req.botMay(discordgo.PermissionViewChannel) || !req.botMay(send) {
			return whisper(fmt.Sprintf("To post a tournament's boards I need to be in the server, with the **View Channel** and **%s** "+
				"permissions here. Ask a moderator for them.", name)), nil
		}
		return run(ctx, req)
	}
}

func (b *bot) createTournament(ctx context.Context, req *request, settings club.Settings) (reply, error) {
	name, badName := eventGameOption.read(req)
	format, badFormat := formatOption.read(req)
	rounds, badRounds := roundsOption.read(req)
	if err := cmp.Or(badName, badFormat, badRounds); err != nil {
		return reply{}, err
	}
	kind := builtin.Games().Find(cmp.Or(name, eventGameOption.values[0]))
	sample, badRules := b.readChallenge(req, kind, settings)
	draw, badDraw := tournament.New(cmp.Or(format, tournament.Swiss), rounds)
	if err := cmp.Or(checkOptionsAreFor(kind, req), badRules, badDraw); err != nil {
		return reply{}, err
	}
	event, err := b.sessions.Organise(ctx, req.click(), req.token(), draw, sample)
	if err != nil {
		return reply{}, err
	}
	return reply{message: eventMessage(event)}, nil
}

// checkOptionsAreFor refuses an option that only another game takes.
func checkOptionsAreFor(kind *arcade.Definition, req *request) error {
	for _, other := range builtin.Games().Duels() {
		for _, option := range other.Options {
			own := slices.ContainsFunc(kind.Options, func(o arcade.Option) bool { return o.Name == option.Name })
			if !own && req.text(option.Name) != "" {
				return games.Refusal(fmt.Sprintf("%s has no %s. Leave that out, or choose the game %s.", kind.Name, option.Name, other.Name))
			}
		}
	}
	return nil
}

func (b *bot) showStandings(ctx context.Context, req *request) (reply, error) {
	event, err := b.sessions.EventIn(ctx, req.Channel)
	if err != nil {
		return reply{}, err
	}
	response := whisper(eventText(event))
	response.withoutFiles = new(whisper(eventText(event)).message)
	response.message.Files = eventCSV(event)
	return response, nil
}

func (b *bot) pressJoin(ctx context.Context, req *request) (reply, error) {
	event, err := b.sessions.Enter(ctx, req.control().match, req.click(), (*tournament.Tournament).Join)
	if err == nil && event.Draw.Phase != tournament.Lobby {
		return whisper("You are in, from the next round. I will call you to your board."), nil
	}
	return whisper("You are in. I will call you to your board when the tournament starts."), err
}

// pressLeave asks first, if the member has anything to lose.
func (b *bot) pressLeave(ctx context.Context, req *request) (reply, error) {
	id := req.control().match
	event, err := b.sessions.Event(ctx, id)
	if err != nil {
		return reply{}, err
	}
	if caller := string(req.caller()); event.Live && event.Draw.Seed(caller) > 0 && !event.Draw.Player(caller).Out {
		return ask(leaveQuestion(event.Draw), control{match: id, action: confirmLeave}, "Leave the tournament"), nil
	}
	_, err = b.sessions.Leave(ctx, id, req.caller())
	return whisper(leftWords), err
}

const leftWords = "You have left the tournament."

func leaveQuestion(draw *tournament.Tournament) string {
	wayBack := "You cannot come back."
	if draw.Format == tournament.Swiss && draw.Round < draw.Rounds {
		wayBack = "You can join again until the last round begins."
	}
	return "Leave the tournament? You lose any match that you are in, as a rated game if it has a move, and you take no medal. " +
		wayBack + " Dismiss this message to stay."
}

func (b *bot) pressConfirmLeave(ctx context.Context, req *request) (reply, error) {
	_, err := b.sessions.Leave(ctx, req.control().match, req.caller())
	return settle(req, leftWords), err
}

func entrant(id string) string { return mention(ids.Member(id)) }
