package toys

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

var rpsResults = map[rps.Result]phrase.Phrase{
	rps.Win:  locale.Say("rps.win"),
	rps.Lose: locale.Say("rps.lose"),
	rps.Draw: locale.Say("rps.draw"),
}

func (t Toys) rpsCommand() interact.Command {
	move := interact.Required(discord.TextOption, "move", locale.Say("command.rps.move"))
	move.Suggests = true
	return interact.Command{
		Name:    "rps",
		Help:    locale.Say("command.rps"),
		Options: []discord.Option{move},
		Run:     t.throw,
		Suggest: t.suggestMoves,
	}
}

func (t Toys) throw(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	settings, err := t.Settings.ForNewGame(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	moves := settings.RPSMoves
	yours, err := moves.FindIn(req.Reader.Language(), req.Text("move"))
	if err != nil {
		return interact.Reply{}, err
	}
	mine := rand.IntN(len(moves))
	picks := locale.Say("rps.picks", phrase.With("yours", rps.Name(moves[yours])), phrase.With("mine", rps.Name(moves[mine])))
	result := rps.Compare(yours, mine)
	var why phrase.Phrase
	switch result {
	case rps.Win:
		why = beats(moves[yours], moves[mine])
	case rps.Lose:
		why = beats(moves[mine], moves[yours])
	case rps.Draw:
		why = locale.Say("rps.same", withEmoji("move", moves[mine]))
	}
	return req.Say(words.Lines(picks, words.Sentences(why, rpsResults[result]))), nil
}

func beats(winner, loser string) phrase.Phrase {
	return locale.Say("rps.beats", withEmoji("winner", winner), withEmoji("loser", loser))
}

func withEmoji(arg, move string) phrase.Arg {
	return phrase.With(arg, phrase.Join(" ", phrase.Literal(rps.Emoji(move)), rps.Name(move)))
}

func (t Toys) suggestMoves(ctx context.Context, req *interact.Request) (names []string) {
	settings, _ := t.Settings.For(ctx, req) // On an error it has the host's moves.
	text := strings.ToLower(typed.Name(req.Text("move")))
	number, _ := typed.Int(text)
	for i, name := range settings.RPSMoves.In(req.Reader.Language()) {
		listed := settings.RPSMoves[i]
		if found, _ := settings.RPSMoves.FindIn(req.Reader.Language(), name); found != i {
			name = listed // Another move goes by its translated name.
		}
		if strings.Contains(strings.ToLower(name), text) || strings.Contains(strings.ToLower(listed), text) || number == i+1 {
			names = append(names, name)
		}
	}
	return names
}
