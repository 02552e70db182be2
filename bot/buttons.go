package bot

import (
	"context"
	"maps"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
)

// action is what a button or a menu does. Old messages carry these names, so
// they never change.
type action string

const (
	accept  action = "accept"
	decline action = "decline"
	play    action = "play"
	pick    action = "pick"
	rematch action = "rematch"
	steer   action = "steer"
	pause   action = "pause"
	quit    action = "quit"
)

// control is what a custom id says. It is the same in every frame, because
// Discord fails a press on an id that the message no longer has.
type control struct {
	// match is the match or, for the club's buttons, whatever else they are about.
	match    ids.Match
	action   action
	argument string
}

func (c control) String() string { return string(c.match) + ":" + string(c.action) + ":" + c.argument }

func (r *request) control() control {
	match, remainder, _ := strings.Cut(r.Data.CustomID, ":")
	name, argument, _ := strings.Cut(remainder, ":")
	return control{ids.Match(match), action(name), argument}
}

func (b *bot) allButtons() map[action]route {
	all := b.matchButtons()
	for _, more := range []map[action]route{b.tournamentButtons(), b.clubButtons(), b.leaderboardButtons(), b.forgetButtons()} {
		maps.Copy(all, more)
	}
	return all
}

func (b *bot) matchButtons() map[action]route {
	return map[action]route{
		accept:  {b.pressAccept, keepMessage},
		decline: {b.pressDecline, keepMessage},
		play:    {b.pressPlay, keepMessage},
		pick:    {b.pickFromMenu, keepMessage},
		steer:   {b.pressArrow, keepMessage},
		pause:   {b.pressPause, keepMessage},
		quit:    {b.pressQuit, keepMessage},
		rematch: {b.startingGame(b.pressRematch), thinkPublicly},
	}
}

func (b *bot) pressAccept(ctx context.Context, req *request) (reply, error) {
	return redraw(b.sessions.Accept(ctx, req.control().match, req.click()))
}

func (b *bot) pressDecline(ctx context.Context, req *request) (reply, error) {
	return redraw(b.sessions.Decline(ctx, req.control().match, req.click()))
}

func (b *bot) pressPlay(ctx context.Context, req *request) (reply, error) {
	pressed := req.control()
	return redraw(b.sessions.Play(ctx, pressed.match, req.click(), games.Move(pressed.argument)))
}

func (b *bot) pressArrow(ctx context.Context, req *request) (reply, error) {
	pressed := req.control()
	return redraw(b.sessions.Steer(ctx, pressed.match, req.click(), games.Move(pressed.argument)))
}

func (b *bot) pressPause(ctx context.Context, req *request) (reply, error) {
	return redraw(b.sessions.Pause(ctx, req.control().match, req.click()))
}

func (b *bot) pressQuit(ctx context.Context, req *request) (reply, error) {
	return redraw(b.sessions.Resign(ctx, req.control().match, req.click()))
}

func (b *bot) pickFromMenu(ctx context.Context, req *request) (reply, error) {
	menu := req.control()
	part, err := strconv.Atoi(menu.argument)
	if err != nil {
		return reply{}, session.ErrOver
	}
	return redraw(b.sessions.Pick(ctx, menu.match, req.click(), part, strings.Join(req.Data.Values, ",")))
}

func (b *bot) pressRematch(ctx context.Context, req *request, _ club.Settings) (reply, error) {
	change, err := b.sessions.Rematch(ctx, req.control().match, req.click(), req.token())
	if err == nil && !change.MayPaint() {
		return whisper("You both asked for a rematch, so it has begun." + linkTo(change.Match.Match)), nil
	}
	return post(change, err)
}
