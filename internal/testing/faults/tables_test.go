package faults

import (
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// A table is some members with a channel to themselves.
type table struct {
	*crowd
	pastime
	channel sandbox.Channel
	players [4]sandbox.Member
}

// A pastime is how a table starts a game, and how it carries one on.
type pastime struct {
	begin func(*table)
	move  func(*table, sandbox.Message)
}

var pastimes = []pastime{
	{challenge("tictactoe"), (*table).moveAnywhere},
	{challenge("tictactoe"), (*table).moveToDraw},
	{challenge("tictactoe"), (*table).resignEarly},
	{challenge("rps-duel", sandbox.Int("best-of", 3)), (*table).moveAnywhere},
	{command("tictactoe", sandbox.String("level", "medium")), (*table).moveAnywhere},
	{command("frogger"), (*table).steer},
	{command("party", sandbox.String("game", "rps"), sandbox.Int("rounds", 2)), (*table).pickTogether},
	{command("party", sandbox.String("game", "frogger")), (*table).steerTogether},
	{command("party", sandbox.String("game", "goblins")), (*table).steerTogether},
	{command("tournament create", sandbox.String("format", "swiss"), sandbox.Int("rounds", 2)), (*table).compete},
}

func command(path string, options ...sandbox.Option) func(*table) {
	return func(t *table) { t.run(t.players[0], path, options...) }
}

func challenge(game string, options ...sandbox.Option) func(*table) {
	return func(t *table) {
		t.run(t.players[0], game, append(slices.Clip(options), sandbox.User("opponent", t.players[1]))...)
	}
}

func (t *table) run(member sandbox.Member, path string, options ...sandbox.Option) {
	in, err := t.discord.Command(member, t.channel, path, options...)
	if t.note(in, err); err == nil {
		t.commands = append(t.commands, in.ID)
	}
}

// games lists the channel's public messages that show a match or a tournament.
func (t *table) games() []sandbox.Message {
	return slices.DeleteFunc(t.discord.Messages(t.channel, t.discord.BotUser()), func(m sandbox.Message) bool { return subject(m) == "" })
}

func (t *table) done() bool {
	games := t.games()
	return t.leaving && len(games) > 0 && len(slices.DeleteFunc(games, isOver)) == 0
}

func (t *table) step() {
	live := slices.DeleteFunc(t.games(), isOver)
	if len(live) == 0 && !t.done() {
		t.begin(t)
	}
	for _, message := range live {
		switch {
		case isPartyLobby(message):
			t.gather(message)
		case isChallenge(message):
			t.press(t.players[1], message, "accept:")
		default:
			t.move(t, message)
		}
	}
}

func (t *table) moveAnywhere(board sandbox.Message) {
	free := choices(board)
	for _, member := range t.toMove(board) {
		t.press(member, board, free[t.chance.IntN(len(free))])
	}
}

func (t *table) moveToDraw(board sandbox.Message) {
	drawn := []string{"1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3"}
	t.press(t.toMove(board)[0], board, "play:"+drawn[chattest.Taken(board)])
}

func (t *table) resignEarly(board sandbox.Message) {
	if chattest.Taken(board) < 2 {
		t.moveAnywhere(board)
	} else {
		t.run(t.players[t.chance.IntN(2)], "resign")
	}
}

// steer quits only once a run has drawn some frames, so one that stalls never ends.
func (t *table) steer(run sandbox.Message) {
	name := []string{"steer:left", "steer:right", "steer:up"}[t.chance.IntN(3)]
	if run.Edits >= 4 {
		name = "quit:"
	}
	t.press(t.players[0], run, name)
}

// lists reports whether a name is among those that a text runs together.
func lists(text, name string) bool {
	return strings.Contains(strings.ReplaceAll(text, ", ", "\n"), "\n"+name+"\n")
}

func (t *table) compete(message sandbox.Message) {
	if !isStandings(message) {
		t.moveAnywhere(message)
		return
	}
	entrants, _, inLobby := strings.Cut(message.Content, "Entrants so far")
	if !inLobby {
		return
	}
	missing := slices.DeleteFunc(slices.Clone(t.players[:]), func(m sandbox.Member) bool {
		return lists(entrants, m.Name) || strings.Contains(entrants, m.ID)
	})
	for _, member := range missing {
		t.press(member, message, "join:")
	}
	if len(missing) == 0 {
		t.run(t.players[0], "tournament start")
	}
}

// transcript is the table's unfinished games, and the last thing that each player sees.
func (t *table) transcript() string {
	var texts []string
	for _, game := range slices.DeleteFunc(t.games(), isOver) {
		texts = append(texts, game.Content)
	}
	for _, player := range t.players {
		seen := t.discord.Messages(t.channel, player)
		for _, last := range seen[max(0, len(seen)-1):] {
			texts = append(texts, player.Name+" sees, from "+last.SentAt.Format(time.TimeOnly)+": "+last.Content)
		}
	}
	return strings.Join(texts, "\n---\n")
}
