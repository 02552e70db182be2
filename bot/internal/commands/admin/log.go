package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

const (
	placeSpelling  = "%t %d %t"
	actionsPerPage = 10
)

var turnLog = interact.Button[store.LogPlace]{
	Action: "log",
	Spell:  func(p store.LogPlace) string { return fmt.Sprintf(placeSpelling, p.ManagersOnly, p.Beyond, p.Forwards) },
	Parse: func(text string) (p store.LogPlace, err error) {
		_, err = fmt.Sscanf(text, placeSpelling, &p.ManagersOnly, &p.Beyond, &p.Forwards)
		return p, err
	},
}

func (a Admin) log(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	return a.showLog(ctx, req, store.LogPlace{})
}

func (a Admin) turnLog(ctx context.Context, req *interact.Request, place store.LogPlace) (interact.Reply, error) {
	reply, err := a.showLog(ctx, req, place)
	reply.Form = interact.InPlace
	return reply, err
}

// showLog starts a page where another ended, and not at a count of entries,
// because entries differ in length and new ones keep coming.
func (a Admin) showLog(ctx context.Context, req *interact.Request, place store.LogPlace) (interact.Reply, error) {
	actions, err := a.Club.Actions(ctx, req.Guild, place, actionsPerPage+1)
	if err != nil {
		return interact.Reply{}, err
	}
	entries := func(page []store.Action) phrase.Phrase {
		return words.Lines(words.Each(page, func(action store.Action) phrase.Phrase { return logEntry(req.Reader, action) })...)
	}
	page := actions[:min(len(actions), actionsPerPage)]
	for !req.Reader.Fits(entries(page)) {
		page = page[:len(page)-1]
	}
	hasNewer, hasOlder := place.Beyond > 0, len(page) < len(actions)
	if place.Forwards {
		hasNewer, hasOlder = hasOlder, hasNewer
		slices.Reverse(page)
	}

	reply := req.Whisper(locale.Say("log.empty"))
	newer, older := place, place
	if len(page) > 0 {
		reply = req.Whisper(entries(page))
		newer.Beyond, older.Beyond = page[0].Number, page[len(page)-1].Number
	}
	newer.Forwards, older.Forwards = true, false
	filter := locale.Say("button.managers-only")
	if place.ManagersOnly {
		filter = locale.Say("button.hosts-too")
	}
	reply.Message.Components = []rest.Row{{
		req.Reader.Button(turnLog.ID(newer), locale.Say("button.newer"), rest.Secondary, hasNewer),
		req.Reader.Button(turnLog.ID(older), locale.Say("button.older"), rest.Secondary, hasOlder),
		req.Reader.Button(turnLog.ID(store.LogPlace{ManagersOnly: !place.ManagersOnly}), filter, rest.Secondary, true),
	}}
	return reply, nil
}

// logEntry always fits in a message, though a change of every setting at once may have to be cut.
func logEntry(reader words.Reader, action store.Action) phrase.Phrase {
	what := reader.Markdown(phrase.Join("; ", words.Each(action.What, describeDeed)...))
	for {
		entry := locale.Say("log.entry", words.Countdown("when", action.At), words.Member("member", action.By), phrase.With("action", phrase.Markup(what)))
		if reader.Fits(entry) {
			return entry
		}
		what = what[:max(strings.LastIndex(what, " "), 0)] + "…"
	}
}
