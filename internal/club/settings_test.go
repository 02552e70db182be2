package club_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

func TestSettingsAreKeptAndABadOneChangesNothing(t *testing.T) {
	f := newFixture(t)
	set := func(to club.Settings) error {
		return f.Configure(t.Context(), home, "manager", func(s *club.Settings) error { *s = to; return nil })
	}
	want := club.Settings{
		Channels: []ids.Channel{"1", "2"}, Clock: time.Minute, Style: match.ASCII, Zone: "Europe/Paris",
		RPSMoves: rps.List{"fire", "water", "wood"}, Season: club.Season{Number: 1},
	}
	f.ok(set(want))
	f.ok(set(want))
	f.refused(set(club.Settings{Zone: "Mars"}), "Europe/London")
	f.refused(set(club.Settings{Style: "oil"}), "emoji, ascii or text")
	f.refused(set(club.Settings{Clock: -time.Minute}), "at least a second")
	f.refused(set(club.Settings{RPSMoves: rps.List{"fire"}}), "2")
	got, err := f.Settings(t.Context(), home)
	f.ok(err)
	f.same("the settings", got, want)
	f.same("the actions", f.actions(home), []store.Deed{
		{Code: store.SetChannels, Channels: want.Channels},
		{Code: store.SetClock, Seconds: 60},
		{Code: store.SetStyle, Style: match.ASCII},
		{Code: store.SetZone, Zone: "Europe/Paris"},
		{Code: store.SetMoves, Moves: want.RPSMoves},
	})
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	for typed, want := range map[string]string{
		"new york": "America/New_York", " EUROPE/london ": "Europe/London", "São Paulo": "America/Sao_Paulo",
		"utc": "UTC", "port au prince": "America/Port-au-Prince", "istanbul": "Asia/Istanbul",
	} {
		got, err := club.ParseZone(typed)
		f.ok(err)
		f.same(typed, got, want)
	}
	for _, typed := range []string{"", "Local", "Etc/GMT+5", "EST", "Europe"} {
		_, err := club.ParseZone(typed)
		f.refused(err, "Europe/London")
	}
	_, err := club.ParseZone("west")
	f.refused(err, "Australia/West or Brazil/West")

	for _, name := range club.SuggestZones("") {
		zone, err := club.ParseZone(name)
		f.ok(err)
		_, err = time.LoadLocation(zone)
		f.ok(err)
	}
}

// PostgreSQL can neither store nor look for a NUL.
func TestTextWithANulIsRefused(t *testing.T) {
	f := newFixture(t)
	_, err := f.CloseSeason(t.Context(), home, "manager", 1, "a\x00b")
	f.refused(err, "control characters")
	_, err = f.Void(t.Context(), home, "manager", "1\x00")
	f.refused(err, "No game")
	err = f.Configure(t.Context(), home, "manager", func(s *club.Settings) error {
		s.RPSMoves = []string{"a\x00", "b", "c"}
		return nil
	})
	f.refused(err, "control character")
	f.same("the actions", f.actions(home), []store.Deed{})
}
