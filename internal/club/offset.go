package club

import (
	"regexp"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/typed"
)

// offsetForm matches UTC, GMT-3, UTC+5:30, UTC+5.5 and +0530, once spaces are gone.
var offsetForm = regexp.MustCompile(`(?i)^(?:UTC|GMT|(?:UTC|GMT)?([+-])(\d\d?)(?::?(00|30|45)|[.,](0|5|75))?)$`)

// parseOffset reads a distance from UTC that some place keeps, as a zone named such as UTC+05:30.
func parseOffset(text string) (zone *time.Location, ok bool) {
	parts := offsetForm.FindStringSubmatch(strings.ReplaceAll(typed.Plain(text), " ", ""))
	if parts == nil {
		return nil, false
	}
	sign, hours, minutes, fraction := parts[1], parts[2], parts[3], parts[4]
	offset, _ := time.ParseDuration(sign + "0" + hours + "." + fraction + "h0" + minutes + "m") // The form allows no error.
	if offset == 0 {
		return time.UTC, true
	}
	seconds := int(offset.Seconds())
	name := time.Time{}.In(time.FixedZone("", seconds)).Format("UTC-07:00")
	return time.FixedZone(name, seconds), -12*time.Hour <= offset && offset <= 14*time.Hour
}

// IsOffset is true of a zone such as UTC+02:00, which has no summer time.
func IsOffset(zone string) bool {
	location, ok := parseOffset(zone)
	return ok && location != time.UTC
}
