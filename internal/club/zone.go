package club

import (
	"context"
	_ "embed"
	"path"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // The host may have no zone files.
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// ErrUnknownZone refuses text that names no time zone.
var ErrUnknownZone = locale.Refuse("settings.unknown-zone")

// zoneNames is the IANA names of places, which package time can load but not
// list. It leaves out Etc/GMT+5 and the like, whose signs mean the reverse of
// what people expect, and EST and the like, which ignore summer time.
//
//go:embed zones.txt
var zoneNames string

// cityNames is large cities that no zone is named after, as lines of "zone: city, city".
//
//go:embed cities.txt
var cityNames string

// places yields each name that a member can pick, with its zone.
func places(yield func(name, zone string) bool) {
	for zone := range strings.FieldsSeq("UTC " + zoneNames) {
		if !yield(zone, zone) {
			return
		}
	}
	for line := range strings.Lines(cityNames) {
		zone, cities, _ := strings.Cut(strings.TrimSpace(line), ": ")
		for city := range strings.SplitSeq(cities, ", ") {
			if !yield(city, zone) {
				return
			}
		}
	}
}

// ParseZone returns the name to store for a zone, a city or an offset, typed in any case.
func ParseZone(text string) (string, error) {
	if offset, ok := parseOffset(text); ok {
		return offset.String(), nil
	}
	wanted := bareName(text)
	if wanted == "etcutc" || wanted == "etcgmt" {
		return "UTC", nil
	}
	var zones []string
	for name, zone := range places {
		switch wanted {
		case bareName(name):
			return zone, nil
		case bareName(path.Base(name)):
			zones = append(zones, zone)
		}
	}
	if len(zones) == 0 {
		return "", ErrUnknownZone
	}
	if slices.ContainsFunc(zones[1:], func(other string) bool { return !sameClocks(zones[0], other) }) {
		last := len(zones) - 1
		return "", locale.Refuse("settings.ambiguous-zone", phrase.Text("others", strings.Join(zones[:last], ", ")), phrase.Text("last", zones[last]))
	}
	return zones[0], nil
}

// SuggestZones completes text into names that [ParseZone] takes. Those whose city begins with it come first.
func SuggestZones(text string) []string {
	if offset, ok := parseOffset(text); ok {
		return []string{offset.String()}
	}
	var best, others []string
	wanted := bareName(text)
	for name := range places {
		switch {
		case strings.HasPrefix(bareName(path.Base(name)), wanted):
			best = append(best, name)
		case strings.Contains(bareName(name), wanted):
			others = append(others, name)
		}
	}
	return append(best, others...)
}

// bareName keeps only letters and digits, in lower case and without accents.
func bareName(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// sameClocks reports whether two zones agree in each of the next twelve months.
func sameClocks(one, other string) bool {
	for month := range 12 {
		at := time.Now().AddDate(0, month, 0)
		here, hereErr := inZone(at, one)
		there, thereErr := inZone(at, other)
		if hereErr != nil || thereErr != nil || here.Format(time.RFC3339) != there.Format(time.RFC3339) {
			return false
		}
	}
	return true
}

func inZone(at time.Time, zone string) (time.Time, error) {
	if offset, ok := parseOffset(zone); ok {
		return at.In(offset), nil
	}
	location, err := time.LoadLocation(zone)
	if err != nil {
		return time.Time{}, err
	}
	return at.In(location), nil
}

// Now is the time on the club's clocks.
func (s Settings) Now() (time.Time, error) { return inZone(time.Now(), s.Zone) }

// LocalTime is [Settings.Now] for a club whose settings have not been read.
func LocalTime(ctx context.Context, db *store.Store, guild ids.Guild) (time.Time, error) {
	club, err := db.Clubs().Get(ctx, guild)
	if err != nil {
		return time.Time{}, err
	}
	return inZone(clock.Now(), club.Zone)
}
