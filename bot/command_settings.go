package bot

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// maxSuggestions is as many as Discord takes.
const maxSuggestions = 25

var (
	clubStyleOption = oneOf[store.Style]{name: "style", help: "How games are drawn", values: []store.Style{store.Emoji, store.ASCII}}
	channelWord     = regexp.MustCompile(`^(?:<#)?(\d{17,20})>?$`) // No id of Discord's is shorter.
	errChannels     = games.Refusal(fmt.Sprintf(
		"The channels must be all, here, or up to %d channels picked from the list that typing # opens.", club.MaxChannels))
)

func (b *bot) settingsCommand() command {
	text := discordgo.ApplicationCommandOptionString
	zone := optional(text, "time-zone", "When the club's day begins: a city, or an offset such as UTC+2")
	zone.Autocomplete = true
	return command{
		name:    "settings",
		help:    "Show or change the club's settings",
		private: true,
		options: []*discordgo.ApplicationCommandOption{
			optional(text, "channels", "Where games may start: all, here, or #channels"),
			clockOption.definition(),
			clubStyleOption.definition(),
			zone,
			optional(text, "rps-moves", "Such as rock,paper,scissors,Spock,lizard, or default"),
		},
		run: func(ctx context.Context, req *request) (reply, error) {
			if _, given := req.invoked(); len(given) > 0 {
				change := func(settings *club.Settings) error { return readSettings(req, settings) }
				if err := b.club.Configure(ctx, req.Guild, req.caller(), change); err != nil {
					return reply{}, err
				}
			}
			settings, err := b.settingsFor(ctx, req)
			return whisper(settingsWords(settings)), err
		},
		suggest: func(_ context.Context, req *request) []rest.Choice {
			names := club.SuggestZones(req.text(zone.Name))
			choices := make([]rest.Choice, min(len(names), maxSuggestions))
			for i := range choices {
				choices[i] = rest.Choice{Name: names[i], Value: names[i]}
			}
			return choices
		},
	}
}

func readSettings(req *request, settings *club.Settings) error {
	_, given := req.invoked()
	for _, option := range given {
		var err error
		switch typed := strings.TrimSpace(string(option.Value)); option.Name {
		case "channels":
			settings.Channels, err = readChannels(typed, req.Channel)
		case clockOption.name:
			var seconds int
			seconds, err = clockOption.read(req)
			settings.Clock = time.Duration(seconds) * time.Second
		case clubStyleOption.name:
			settings.Style, err = clubStyleOption.read(req)
		case "time-zone":
			settings.Zone, err = club.ParseZone(typed)
		case "rps-moves":
			if settings.RPSMoves = nil; !strings.EqualFold(typed, "default") {
				settings.RPSMoves, err = rps.ParseList(typed)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readChannels(typed string, here ids.Channel) ([]ids.Channel, error) {
	if strings.EqualFold(typed, "all") {
		return nil, nil
	}
	var channels []ids.Channel
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", ">", "> ").Replace(typed)) {
		switch id := channelWord.FindStringSubmatch(word); {
		case id != nil:
			channels = append(channels, ids.Channel(id[1]))
		case strings.EqualFold(word, "here"):
			channels = append(channels, here)
		default:
			return nil, errChannels
		}
	}
	slices.Sort(channels)
	if channels = slices.Compact(channels); len(channels) == 0 || len(channels) > club.MaxChannels {
		return nil, errChannels
	}
	return channels, nil
}

func settingsWords(settings club.Settings) string {
	var warning string
	if !settings.RPSMoves.Balanced() {
		warning = "An even number of moves is unbalanced: some beat more than others."
	}
	zone := plain(cmp.Or(settings.Zone, "UTC"))
	if club.IsOffset(settings.Zone) {
		zone += " all year. Give a city instead to follow summer time."
	}
	return asManyAsFit([]string{
		fmt.Sprintf("**Settings** · season %d. Games in progress keep the settings that they began with.", settings.Season.Number),
		"Channels: " + cmp.Or(channelList(settings.Channels), "all"),
		fmt.Sprintf("Clock: %.0f seconds a turn", usualClock(settings).Seconds()),
		"Style: " + string(cmp.Or(settings.Style, store.Emoji)),
		"Time zone: " + zone,
		"Moves: " + plain(strings.Join(settings.RPSMoves, ", ")),
		warning,
	})
}
