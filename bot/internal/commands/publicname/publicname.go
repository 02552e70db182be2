// Package publicname has /public-name, with which a member keeps their name off the club's page.
package publicname

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/publish"
)

const show, hide = "show", "hide"

var choice = interact.OneOf[string]{Name: "choice", Help: locale.Say("command.public-name.choice"), Values: []string{hide, show}}

// PublicName is what its command uses.
type PublicName struct {
	Publisher *publish.Publisher
}

// Feature returns the command.
func (p PublicName) Feature() interact.Feature {
	return interact.Feature{Commands: []interact.Command{{
		Name:    "public-name",
		Help:    locale.Say("command.public-name"),
		Options: []discord.Option{choice.Option()},
		Private: true,
		Run:     interact.InServer(p.choose),
	}}}
}

// choose stores a choice, if one was given, and says what holds now.
func (p PublicName) choose(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	chosen, err := choice.Read(req)
	if err == nil && chosen != "" {
		err = p.Publisher.SetUnnamed(ctx, req.Guild, req.Caller(), chosen == hide)
	}
	if err != nil {
		return interact.Reply{}, err
	}
	unnamed, err := p.Publisher.IsUnnamed(ctx, req.Guild, req.Caller())
	if unnamed {
		return req.Whisper(locale.Say("public-name.hidden")), err
	}
	return req.Whisper(locale.Say("public-name.shown")), err
}
