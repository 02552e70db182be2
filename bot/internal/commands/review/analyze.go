package review

import (
	"context"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

func (r Review) analyzable() interact.OneOf[string] {
	names := r.Games.Where(func(game *arcade.Definition) bool { return game.Analyst != nil }).Names()
	return interact.OneOf[string]{Name: "game", Help: locale.Say("command.analyze.game"), Values: names}
}

func (r Review) analyze(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	if _, err := r.Matches.Live(ctx, board.Click(req)); err == nil {
		return interact.Reply{}, locale.Refuse("analyze.still-playing")
	}
	m, err := r.gameToAnalyze(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	if err := r.Matches.RefuseAdvice(ctx, req.Caller(), m.Definition.Name); err != nil {
		return interact.Reply{}, err
	}
	spoiler, err := r.isSpoiler(ctx, req, m)
	if err != nil {
		return interact.Reply{}, err
	}
	reply, err := analysis(ctx, req, m)
	reply.Message.Private = spoiler
	return reply, err
}

func analysis(ctx context.Context, req *interact.Request, m *match.Match) (interact.Reply, error) {
	opening, round, turns := m.LastRound()
	found, err := m.Definition.Analyst.Review(ctx, opening, turns)
	if err != nil {
		return interact.Reply{}, err
	}

	view := m.Definition.View(round.State)
	title := words.Lines(words.Facts(locale.Say("analyze.title", phrase.With("game", view.Title)), present.GameID(m.ID)), present.LineUp(m, round, view))
	if found.Turning == nil {
		return req.Say(words.Lines(title, noTurning(found))), nil
	}
	var drawing present.Drawing
	var key phrase.Phrase
	if scene := found.Turning.Scene; scene != nil {
		drawing = present.Draw(*scene, m.Rules.Style, req.BotMay(discord.AttachFiles))
		key = hintKey(drawing)
	}
	reply := req.Say(words.Lines(title, drawing.Text, key, turning(m.Member(round.Side(found.Turning.Seat)), found.Turning)))
	reply.Message.Files = drawing.Files(req.Reader, locale.Say("analyze.picture"))
	return reply, nil
}

// hintKey explains the mark on the better move, in the form that the drawing has.
func hintKey(drawing present.Drawing) phrase.Phrase {
	mark := arcade.Hint.Emoji.Plain
	if !strings.Contains(drawing.Text.String(), mark) {
		mark = arcade.Hint.ASCII.Plain
	}
	return locale.Say("analyze.hint", phrase.Text("mark", mark))
}

// gameToAnalyze is the caller's last finished match of the game that they chose, or of any with an analyst.
func (r Review) gameToAnalyze(ctx context.Context, req *interact.Request) (*match.Match, error) {
	choice := r.analyzable()
	chosen, err := choice.Read(req)
	if err != nil {
		return nil, err
	}
	if chosen != "" {
		choice.Values = []string{chosen}
	}
	return r.Matches.History.Last(ctx, board.Click(req), choice.Values...)
}

var provedValues = map[arcade.Value]phrase.Phrase{
	arcade.Win:  locale.Say("analyze.value.win"),
	arcade.Draw: locale.Say("analyze.value.draw"),
	arcade.Loss: locale.Say("analyze.value.loss"),
}

// turning says "proved" only of what the analyst proved.
func turning(member ids.Member, t *arcade.Turning) phrase.Phrase {
	move := []phrase.Arg{phrase.Number("number", t.Number), words.Member("player", member), phrase.Text("move", string(t.Played))}
	played := locale.Say("analyze.turned", move...)
	if after, proved := provedValues[t.After]; proved {
		played = locale.Say("analyze.turned-proved", append(move, phrase.With("value", after))...)
	}
	better := phrase.Text("move", string(t.Better))
	if before, proved := provedValues[t.Before]; proved {
		return words.Sentences(played, locale.Say("analyze.better-proved", better, phrase.With("value", before)))
	}
	return words.Sentences(played, locale.Say("analyze.better-opinion", better))
}

func noTurning(found arcade.Review) phrase.Phrase {
	if opening, proved := provedValues[found.Opening]; proved && found.Flawless {
		return locale.Say("analyze.flawless", phrase.With("value", opening))
	}
	return locale.Say("analyze.nothing-found")
}
