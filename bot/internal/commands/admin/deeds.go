package admin

import (
	"strings"
	"time"

	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// describeDeed is a clause that follows the name of whoever did it.
func describeDeed(deed store.Deed) phrase.Phrase {
	switch deed.Code {
	case store.SetChannels:
		return locale.Say("log.set-channels", newValue(len(deed.Channels) > 0, words.Channels(deed.Channels...)))
	case store.SetClock:
		return locale.Say("log.set-clock", newValue(deed.Seconds > 0, words.Duration(time.Duration(deed.Seconds)*time.Second)))
	case store.SetStyle:
		return locale.Say("log.set-style", newValue(deed.Style != "", locale.Choice(string(deed.Style))))
	case store.SetZone:
		return locale.Say("log.set-zone", newValue(deed.Zone != "", phrase.Literal(deed.Zone)))
	case store.SetLanguage:
		return locale.Say("log.set-language", newValue(deed.Language != "", languageName(deed.Language)))
	case store.SetMoves:
		return locale.Say("log.set-moves", newValue(len(deed.Moves) > 0, phrase.Literal(strings.Join(deed.Moves, ", "))))
	case store.SetAnnouncements:
		if deed.Channel == "" {
			return locale.Say("log.announcements-off")
		}
		return locale.Say("log.set-announcements", phrase.With("channel", words.Channels(deed.Channel)))
	case store.SetChampionRole:
		if deed.Role == "" {
			return locale.Say("log.champion-role-off")
		}
		return locale.Say("log.set-champion-role", phrase.With("role", words.Role(deed.Role)))
	case store.ClosedSeason:
		return locale.Say("log.closed-season", phrase.Number("number", deed.Season), phrase.With("name", seasonName(deed)))
	case store.VoidedGame:
		return locale.Say("log.voided", phrase.Text("game", deed.Game), phrase.Text("id", string(deed.Match)))
	case store.ExportedResults:
		return locale.Say("log.exported")
	case store.PublishedSeason:
		return locale.Say("log.published", phrase.Number("number", deed.Season))
	case store.StartedTournament:
		return locale.Say("log.started")
	case store.PausedTournament:
		return locale.Say("log.paused")
	case store.ResumedTournament:
		return locale.Say("log.resumed")
	case store.CancelledTournament:
		return locale.Say("log.cancelled")
	case store.RemovedPlayer:
		return locale.Say("log.removed")
	case store.ChangedBoard:
		return locale.Say("log.changed-board")
	case store.CorrectedResult:
		table, result := phrase.Number("table", deed.Table), present.TableResult(deed.Result, locale.Say("result.first-player"), locale.Say("result.second-player"))
		if deed.Round == 0 {
			return locale.Say("log.corrected-league", table, result)
		}
		return locale.Say("log.corrected", phrase.Number("round", deed.Round), table, result)
	case store.InEnglish:
		return phrase.Literal(deed.English)
	default: // A newer replica wrote it.
		return phrase.Literal(string(deed.Code))
	}
}

// newValue is the argument "value" of a setting that changed.
func newValue(chosen bool, value phrase.Phrase) phrase.Arg {
	if !chosen {
		value = locale.Say("log.default")
	}
	return phrase.With("value", value)
}

// seasonName translates the name that a season is given when its manager gives none.
func seasonName(deed store.Deed) phrase.Phrase {
	if season := (club.Season{Number: deed.Season, Name: deed.SeasonName}); season.GivenName() == "" {
		return season.Numbered()
	}
	return phrase.Literal(deed.SeasonName)
}
