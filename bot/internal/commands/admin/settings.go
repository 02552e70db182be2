package admin

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

var (
	styleOption = interact.OneOf[match.Style]{Name: "style", Help: locale.Say("command.club.settings.style"), Values: []match.Style{match.Emoji, match.ASCII}}
	errChannels = locale.Refuse("settings.bad-channels", phrase.Number("count", club.MaxChannels))
)

func (a Admin) settingsCommand() interact.Command {
	zone := interact.Optional(discord.TextOption, "time-zone", locale.Say("command.club.settings.time-zone"))
	zone.Suggests = true
	return interact.Command{
		Name:    "settings",
		Help:    locale.Say("command.club.settings"),
		Private: true,
		Options: []discord.Option{
			interact.Optional(discord.TextOption, "channels", locale.Say("command.club.settings.channels")),
			setup.Clock.Option(),
			styleOption.Option(),
			zone,
			languageOption.Option(),
			interact.Optional(discord.TextOption, "rps-moves", locale.Say("command.club.settings.rps-moves")),
			interact.Optional(discord.TextOption, announcementsOption, locale.Say("command.club.settings.announcements")),
			interact.Optional(discord.TextOption, championRoleOption, locale.Say("command.club.settings.champion-role")),
		},
		Run:     a.settings,
		Suggest: func(_ context.Context, req *interact.Request) []string { return club.SuggestZones(req.Text(zone.Name)) },
	}
}

func (a Admin) settings(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	if len(req.Given()) > 0 {
		found, err := a.readPlaces(ctx, req)
		if err != nil {
			return interact.Reply{}, err
		}
		change := func(settings *club.Settings) error { return readSettings(req, found, settings) }
		if err := a.Club.Configure(ctx, req.Guild, req.Caller(), change); err != nil {
			return interact.Reply{}, err
		}
	}
	faults, err := a.Announcements.ShowFaults(ctx, req.Guild)
	if err != nil {
		return interact.Reply{}, err
	}
	a.Announcements.Hasten(ctx, req.Guild)
	settings, err := a.Settings.For(ctx, req)
	lines := append(words.Each(faults, present.StandingFault), describe(settings)...)
	for !req.Reader.Fits(words.Lines(lines...)) {
		lines = lines[:len(lines)-1]
	}
	return req.Whisper(words.Lines(lines...)), err
}

func readSettings(req *interact.Request, found places, settings *club.Settings) error {
	for _, name := range req.Given() {
		var err error
		switch text := strings.TrimSpace(req.Text(name)); name {
		case "channels":
			settings.Channels, err = readChannels(text, req.Channel)
		case setup.Clock.Name:
			var seconds int
			seconds, err = setup.Clock.Read(req)
			settings.Clock = time.Duration(seconds) * time.Second
		case styleOption.Name:
			settings.Style, err = styleOption.Read(req)
		case languageOption.Name:
			settings.Language, err = readLanguage(req)
		case "time-zone":
			settings.Zone, err = club.ParseZone(text)
		case announcementsOption:
			settings.Announcements, settings.AnnouncerLanguage = found.announcements, req.Reader.Language()
		case championRoleOption:
			settings.ChampionRole = found.championRole
		case "rps-moves":
			if settings.RPSMoves = nil; !strings.EqualFold(text, "default") {
				settings.RPSMoves, err = rps.ParseList(text)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readChannels(text string, here ids.Channel) ([]ids.Channel, error) {
	if text = typed.Unquote(typed.Plain(text)); strings.EqualFold(text, "all") {
		return nil, nil
	}
	var channels []ids.Channel
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", ">", "> ").Replace(text)) {
		switch id := pastedChannel.FindStringSubmatch(word); {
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

func describe(settings club.Settings) []phrase.Phrase {
	channels := locale.Say("settings.all-channels")
	if len(settings.Channels) > 0 {
		channels = locale.Say("settings.channels", phrase.With("channels", words.Channels(settings.Channels...)))
	}
	zone := locale.Say("settings.zone", phrase.Text("zone", cmp.Or(settings.Zone, "UTC")))
	if club.IsOffset(settings.Zone) {
		zone = locale.Say("settings.offset", phrase.Text("zone", settings.Zone))
	}
	announcements := locale.Say("settings.no-announcements")
	if channel := settings.Announcements; channel != "" {
		announcements = locale.Say("settings.announcements", phrase.With("channel", words.Channels(channel)), phrase.Number("hour", club.MorningHour))
	}
	role := locale.Say("settings.no-champion-role")
	if settings.ChampionRole != "" {
		role = locale.Say("settings.champion-role", phrase.With("role", words.Role(settings.ChampionRole)))
	}
	lines := []phrase.Phrase{
		locale.Say("settings.title", phrase.Number("season", settings.Season.Number)),
		channels,
		locale.Say("settings.clock", phrase.With("time", words.Duration(setup.UsualClock(settings)))),
		locale.Say("settings.style", phrase.With("style", locale.Choice(string(cmp.Or(settings.Style, match.Emoji))))),
		zone,
		describeLanguage(settings.Language),
		announcements,
		role,
		locale.Say("settings.moves", phrase.Text("moves", strings.Join(settings.RPSMoves, ", "))),
	}
	if !settings.RPSMoves.Balanced() {
		lines = append(lines, locale.Say("settings.unbalanced"))
	}
	return lines
}
