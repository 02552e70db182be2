package club

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

const (
	// furthestStart is in days. A lobby keeps other tournaments out of its channel.
	furthestStart = 31
	// dawn is the hour at which "tonight" ends.
	dawn = 5
)

var (
	errUnreadableStart = locale.Refuse("start.refusal.unreadable")

	// startForm is a time of day, such as 19:30, 1930, 19h30 or 7.30 p.m., with a day before or after it.
	startForm = regexp.MustCompile(`^(?:(?:on|this) )?(?:([a-z]+|\d{4}-\d\d-\d\d )[. ]*?)?(?:at |@ ?)?` +
		`(\d\d?)(?: ?[:.h]? ?(\d\d))? ?(?:h|([ap])\.? ?(?:m\.?)?)?(?: (?:on |this )?([a-z]+|\d{4}-\d\d-\d\d)\.?)?$`)
	// noon takes in a 12 before it, unless that ends a date.
	noon = regexp.MustCompile(`(^|[^\d-])(?:12(?:[:.]00)? ?)?(?:noon|midday)`)
)

// ParseStart reads a time to come, as people type one, by the clocks of a zone.
func ParseStart(text, zone string, now time.Time) (time.Time, error) {
	now, err := inZone(now, zone)
	if err != nil {
		return time.Time{}, err
	}
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(typed.Plain(typed.Unquote(text))), ",", " "))
	parts := startForm.FindStringSubmatch(strings.TrimPrefix(noon.ReplaceAllString(strings.Join(words, " "), "${1}12pm"), "at "))
	if parts == nil || parts[1] != "" && parts[5] != "" {
		return time.Time{}, errUnreadableStart
	}
	day, half := strings.TrimSpace(parts[1]+parts[5]), parts[4]
	sinceMidnight, badTime := timeOfDay(parts[2], cmp.Or(parts[3], "00"), half, day == "tonight")
	date, badDay := dateOf(day, sinceMidnight, now)
	if err := cmp.Or(badDay, badTime); err != nil {
		return time.Time{}, err
	}
	shown := date.Add(sinceMidnight)
	named, inThatZone := phrase.Text("time", shown.Format("15:04")), phrase.Text("zone", zone)
	switch moments := momentsShowing(shown, now.Location()); {
	case len(moments) == 0:
		return time.Time{}, locale.Refuse("start.refusal.skipped", named, inThatZone)
	case len(moments) > 1:
		return time.Time{}, locale.Refuse("start.refusal.repeated", named, inThatZone)
	case !moments[0].After(now):
		return time.Time{}, locale.Refuse("start.refusal.past", named, inThatZone, phrase.Text("now", now.Format("2006-01-02 15:04")))
	case moments[0].After(now.AddDate(0, 0, furthestStart)):
		return time.Time{}, locale.Refuse("start.refusal.too-far", phrase.Number("count", furthestStart))
	default:
		return moments[0], nil
	}
}

// timeOfDay takes digits, and "a" or "p" if the half of the day was given.
func timeOfDay(hours, minutes, half string, tonight bool) (time.Duration, error) {
	hour, _ := strconv.Atoi(hours)
	minute, _ := strconv.Atoi(minutes)
	eitherHalf := half == "" && hour < 12 && hours[0] != '0'
	switch {
	case hour > 23 || minute > 59 || half == "a" && hour > 12 || half == "p" && hour == 0:
		return 0, locale.Refuse("start.refusal.no-such-time")
	case half == "" && tonight && (hour == 12 || hour < dawn):
		hour %= 12
	case half == "p" || eitherHalf && tonight:
		hour = hour%12 + 12
	case half == "a":
		hour %= 12
	case eitherHalf:
		return 0, locale.Refuse("start.refusal.am-or-pm", phrase.Text("time", hours+":"+minutes), phrase.Text("evening", strconv.Itoa(hour+12)+":"+minutes))
	}
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute, nil
}

// dateOf gives a date as its midnight in UTC. A weekday is the first on which the time is still to come.
func dateOf(day string, sinceMidnight time.Duration, now time.Time) (time.Time, error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	if day == "tonight" && sinceMidnight < dawn*time.Hour && now.Hour() >= dawn {
		day = "tomorrow"
	}
	switch day {
	case "", "today", "tonight":
		return today, nil
	case "tomorrow", "tmrw", "tmr":
		return today.AddDate(0, 0, 1), nil
	}
	_, offset := now.Zone()
	for ahead := range 8 {
		date := today.AddDate(0, 0, ahead)
		toCome := date.Add(sinceMidnight).After(now.Add(time.Duration(offset) * time.Second))
		if toCome && len(day) > 1 && strings.HasPrefix(strings.ToLower(date.Weekday().String()), strings.Replace(day, "weds", "wed", 1)) {
			return date, nil
		}
	}
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return time.Time{}, errUnreadableStart
	}
	return date, nil
}

// momentsShowing lists when a zone's clocks show a date and time, which is given as if in UTC.
// There is none in the hour that daylight saving skips, and there are two in the hour that it repeats.
func momentsShowing(shown time.Time, zone *time.Location) (moments []time.Time) {
	for _, days := range []int{-1, 1} {
		_, offset := shown.AddDate(0, 0, days).In(zone).Zone()
		moment := shown.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := moment.Zone(); actual == offset {
			moments = append(moments, moment)
		}
	}
	return slices.CompactFunc(moments, time.Time.Equal)
}
