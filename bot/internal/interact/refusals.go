package interact

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

var (
	errBusy           = locale.Refuse("request.busy")
	errUnknownCommand = locale.Refuse("request.unknown-command")
	errUnknownButton  = locale.Refuse("request.unknown-button")

	ourFault = locale.Say("request.our-fault")
)

// InServer refuses a request from outside a server.
func InServer(run Handler) Handler {
	return func(ctx context.Context, req *Request) (Reply, error) {
		if req.Guild == "" {
			return Reply{}, locale.Refuse("request.needs-server")
		}
		return run(ctx, req)
	}
}

// ManagersOnly does not rely on Discord's own check, which a server can override.
func ManagersOnly(run Handler) Handler {
	return InServer(func(ctx context.Context, req *Request) (Reply, error) {
		if !req.FromManager() {
			return Reply{}, locale.Refuse("request.needs-manager")
		}
		return run(ctx, req)
	})
}

// WhyRejected says why Discord would not take what a message holds. It is false for
// any other failure, after which a note would fare no better than the message did.
func WhyRejected(err error) (phrase.Phrase, bool) {
	switch kind := rest.KindOf(err); {
	case rest.Moderated(err):
		return locale.Say("rejected.moderated"), true
	case kind == rest.Forbidden:
		return locale.Say("rejected.forbidden"), true
	case kind == rest.Invalid:
		return locale.Say("rejected.invalid"), true
	default:
		return phrase.Phrase{}, false
	}
}
