package club

import (
	_ "embed"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // The host may have no zone files.
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/clubcade/clubcade/games"
)

// ErrUnknownZone refuses text that names no time zone.
const ErrUnknownZone games.Refusal = "That is not a time zone. Give a name such as Europe/London, a large city such as New York, or UTC."

// zoneNames is the IANA names of places, which package time can load but not
// list. It leaves out Etc/GMT+5 and the like, whose signs mean the reverse of
// what people expect, and EST and the like, which ignore summer time.
//
//go:embed zones.txt
var zoneNames string

// ParseZone returns the IANA name for a zone or its city, typed in any case.
func ParseZone(text string) (string, error) {
	typed := bareName(text)
	if slices.Contains([]string{"utc", "gmt", "etcutc", "etcgmt"}, typed) {
		return "UTC", nil
	}
	var cities []string
	for name := range strings.FieldsSeq(zoneNames) {
		switch typed {
		case bareName(name):
			return name, nil
		case bareName(name[strings.LastIndex(name, "/"):]):
			cities = append(cities, name)
		}
	}
	if len(cities) == 0 {
		return "", ErrUnknownZone
	}
	if slices.ContainsFunc(cities[1:], func(other string) bool { return !sameClocks(cities[0], other) }) {
		return "", refusef("That could be %s. Give the whole name.", strings.Join(cities, " or "))
	}
	return cities[0], nil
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
	location, err := time.LoadLocation(zone)
	if err != nil {
		return time.Time{}, err
	}
	return at.In(location), nil
}
