// Package interact takes each interaction to its handler, and sees that it gets
// one answer in time. It knows no command: features bring those.
package interact

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

// Config is what a router needs.
type Config struct {
	REST *rest.Client
	Log  *slog.Logger
	// Reader is what each request's own starts as, before it is given the caller's language.
	Reader words.Reader
	// OnAnswer is told how long each first answer took.
	OnAnswer func(time.Duration)
	// OnOverload is told of a click that is turned away through no fault of its member's.
	OnOverload func()
	// AfterManager, if set, is called once a manager has been answered, to tell them more.
	AfterManager func(context.Context, *Request)
	// Names, if set, is told the names that come with each interaction.
	Names *names.Directory
}

// Router answers interactions.
type Router struct {
	config    Config
	commands  map[string]Command // by full name, such as "vector calc"
	buttons   map[string]Route   // by action
	admission *admission
	lateness  lateness
}

// NewRouter fails on a mistake in the commands or buttons, so that it shows at start.
func NewRouter(config Config, all Feature) (*Router, error) {
	r := &Router{config: config, commands: map[string]Command{}, buttons: map[string]Route{}, admission: newAdmission(config.OnOverload)}
	for _, button := range all.Buttons {
		if _, taken := r.buttons[button.action]; taken {
			return nil, fmt.Errorf("two buttons are named %q", button.action)
		}
		r.buttons[button.action] = button
	}
	for _, command := range all.Commands {
		if err := r.add(command); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Router) add(c Command) error {
	if _, taken := r.commands[c.Name]; taken {
		return fmt.Errorf("two commands are named %q", c.Name)
	}
	if err := c.check(); err != nil {
		return err
	}
	if c.Managers && c.Run != nil {
		c.Run = ManagersOnly(c.Run)
	}
	r.commands[c.Name] = c
	for _, sub := range c.Subcommands {
		sub.Name, sub.Managers = c.Name+" "+sub.Name, c.Managers
		if err := r.add(sub); err != nil {
			return err
		}
	}
	return nil
}

// Accept takes in one interaction, and returns the work of answering it. It
// blocks only while the bot is too busy even to say so.
func (r *Router) Accept(ctx context.Context, payload []byte) (work func()) {
	req := &Request{Reader: r.config.Reader, received: time.Now(), log: r.config.Log}
	err := req.Decode(payload)
	req.Reader = req.Reader.In(phrase.MatchLanguage(req.Locale))
	if req.ID == "" || req.Token == "" {
		return func() { r.config.Log.Error("an interaction could not be read", "error", err) }
	}
	route := r.find(req)
	isMove := route.missed != nil
	if r.lateness.of(req) > discord.AnswerDeadline {
		return r.admission.admit(req, isMove, func() { makeUpFor(ctx, req, route) }, func() {})
	}
	if err != nil {
		route = refusing(err)
	}
	return r.admission.admit(req, isMove, func() { r.answerAndKeepNames(ctx, req, route) }, func() {
		// Suggestions cost no more than a refusal, which their form does not allow.
		if !req.IsTyping() {
			route = refusing(errBusy)
		}
		r.answer(ctx, req, route)
	})
}

func (r *Router) answerAndKeepNames(ctx context.Context, req *Request, route Route) {
	if r.config.Names == nil || req.IsTyping() {
		r.answer(ctx, req, route)
		return
	}
	r.config.Names.During(req.Names(), func() { r.answer(ctx, req, route) })
}

// AwaitMoves waits for those moves of some members that are being handled now.
func (r *Router) AwaitMoves(members []ids.Member) { r.admission.awaitMoves(members) }

func (r *Router) find(req *Request) Route {
	if req.IsPress() {
		if found, ok := r.buttons[splitID(req.Data.CustomID).action]; ok {
			return found
		}
		return refusing(errUnknownButton)
	}
	switch found := r.commands[req.Command()]; {
	case req.IsTyping():
		return Route{run: found.suggest, deferral: never}
	case found.Run == nil:
		return refusing(errUnknownCommand)
	case found.Private:
		return Route{run: found.Run, deferral: thinkPrivately, missed: found.Missed}
	default:
		return Route{run: found.Run, deferral: thinkPublicly, missed: found.Missed}
	}
}

func (c Command) suggest(ctx context.Context, req *Request) (Reply, error) {
	reply := Reply{Form: suggestions}
	if c.Suggest != nil {
		values := c.Suggest(ctx, req)
		for _, value := range values[:min(len(values), discord.MaxChoices)] {
			reply.choices = append(reply.choices, rest.Choice{Name: value, Value: value})
		}
	}
	return reply, nil
}

func refusing(refusal error) Route {
	return Route{run: func(context.Context, *Request) (Reply, error) { return Reply{}, refusal }, deferral: thinkPrivately}
}
