package admin

import (
	"context"
	"fmt"
	"iter"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
)

func (a Admin) export(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	next, stop := iter.Pull2(a.Club.Export(ctx, req.Guild, req.Caller()))
	nextPart := func() (rest.Message, bool, error) {
		file, err, ok := next()
		part := req.Private(locale.Say("export.part"))
		part.Files = []rest.File{{Name: file.Name, ContentType: file.ContentType, Data: file.Data}}
		return part, ok, err
	}
	first, _, err := nextPart()
	if err != nil {
		stop()
		return interact.Reply{}, err
	}
	return interact.Reply{Message: first, WithoutFiles: new(req.Private(present.NeedsFiles)), More: func(yield func(rest.Message) bool) {
		defer stop()
		for part, ok, err := nextPart(); ok; part, ok, err = nextPart() {
			if err != nil {
				why := req.Explain(fmt.Errorf("the export of server %s was cut short: %w", req.Guild, err))
				yield(req.Private(words.Sentences(locale.Say("export.incomplete"), why)))
				return
			}
			if !yield(part) {
				return
			}
		}
	}}, nil
}
