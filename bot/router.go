package bot

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
)

// A handler takes a request and returns a reply or an error. It sends nothing.
type handler func(context.Context, *request) (reply, error)

// A route is a handler, and how to buy time if it is slow.
type route struct {
	run      handler
	deferral deferral
}

type routes struct {
	commands map[string]command
	buttons  map[action]route
}

// newRoutes fails on a mistake in the tables, so that it shows at start.
func newRoutes(commands []command, buttons map[action]route) (routes, error) {
	all := routes{commands: map[string]command{}, buttons: buttons}
	for _, c := range leaves(commands) {
		if _, taken := all.commands[c.name]; taken {
			return routes{}, fmt.Errorf("two commands are named %q", c.name)
		}
		if c.help == "" || c.run == nil {
			return routes{}, fmt.Errorf("the command %q lacks its help or its handler", c.name)
		}
		if c.managers {
			c.run = managersOnly(c.run)
		}
		all.commands[c.name] = c
	}
	return all, nil
}

func (r routes) find(req *request) route {
	if req.Type == discordgo.InteractionMessageComponent {
		if found, ok := r.buttons[req.control().action]; ok {
			return found
		}
		return refusing(session.ErrOver)
	}

	path, _ := req.invoked()
	found, ok := r.commands[path]
	switch {
	case req.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return route{deferral: never, run: func(ctx context.Context, _ *request) (reply, error) {
			var choices []rest.Choice
			if found.suggest != nil {
				choices = found.suggest(ctx, req)
			}
			return reply{form: suggestions, choices: choices}, nil
		}}
	case !ok:
		return refusing(errUnknownCommand)
	case found.private:
		return route{found.run, thinkPrivately}
	default:
		return route{found.run, thinkPublicly}
	}
}

func refusing(refusal error) route {
	return route{func(context.Context, *request) (reply, error) { return reply{}, refusal }, thinkPrivately}
}
