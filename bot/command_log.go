package bot

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	turnLog action = "log"
	// logKey spells a place in the log in a button's id.
	logKey = "%t %d %t"

	actionsPerPage = 10
)

// loggedChannels finds the ids in a change of settings, in which the channels come first.
var loggedChannels = regexp.MustCompile(`^(set the channels to )(\d+(?:, \d+)*)`)

func (b *bot) logCommand() command {
	return command{
		name:    "log",
		help:    "List what managers and tournament hosts have done",
		private: true,
		run: func(ctx context.Context, req *request) (reply, error) {
			return b.showLog(ctx, req.Guild, store.LogPlace{})
		},
	}
}

func (b *bot) pressTurnLog(ctx context.Context, req *request) (reply, error) {
	var place store.LogPlace
	if _, err := fmt.Sscanf(string(req.control().match), logKey, &place.ManagersOnly, &place.Beyond, &place.Forwards); err != nil {
		return reply{}, err
	}
	response, err := b.showLog(ctx, req.Guild, place)
	response.form = inPlace
	return response, err
}

// showLog starts a page where another ended, and not at a count of entries,
// because entries differ in length and new ones keep coming.
func (b *bot) showLog(ctx context.Context, guild ids.Guild, place store.LogPlace) (reply, error) {
	actions, err := b.club.Actions(ctx, guild, place, actionsPerPage+1)
	if err != nil {
		return reply{}, err
	}
	page := actions[:min(len(actions), actionsPerPage)]
	for !fitsInMessage(lines(each(page, logEntry)...)) {
		page = page[:len(page)-1]
	}
	hasNewer, hasOlder := place.Beyond > 0, len(page) < len(actions)
	if place.Forwards {
		hasNewer, hasOlder = hasOlder, hasNewer
		slices.Reverse(page)
	}

	response := whisper("No manager has done anything here yet.")
	newer, older := place, place
	if len(page) > 0 {
		response = whisper(lines(each(page, logEntry)...))
		newer.Beyond, older.Beyond = page[0].Number, page[len(page)-1].Number
	}
	newer.Forwards, older.Forwards = true, false
	filter := "Managers only"
	if place.ManagersOnly {
		filter = "Hosts too"
	}
	response.message.Components = []rest.Row{{
		logButton("Newer", newer, hasNewer),
		logButton("Older", older, hasOlder),
		logButton(filter, store.LogPlace{ManagersOnly: !place.ManagersOnly}, true),
	}}
	return response, nil
}

func logButton(label string, to store.LogPlace, possible bool) rest.Control {
	key := ids.Match(fmt.Sprintf(logKey, to.ManagersOnly, to.Beyond, to.Forwards))
	return rest.Control{CustomID: control{match: key, action: turnLog}.String(), Label: label, Style: discordgo.SecondaryButton, Disabled: !possible}
}

// logEntry always fits in a message, though a change of every setting at once may have to be cut.
func logEntry(action store.Action) string {
	what := plain(action.What)
	if found := loggedChannels.FindStringSubmatch(what); found != nil {
		what = found[1] + "<#" + strings.ReplaceAll(found[2], ", ", ">, <#") + ">" + what[len(found[0]):]
	}
	entry := fmt.Sprintf("%s %s %s", countdown(action.At), mention(action.By), what)
	for !fitsInMessage(entry) {
		entry = entry[:strings.LastIndex(entry, " ")] + "…"
	}
	return entry
}
