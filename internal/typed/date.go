package typed

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The reasons why [Date] cannot read a date.
var (
	ErrNotADate     = errors.New("not a date")
	ErrDayOrMonth   = errors.New("either number could be the month")
	ErrNoSuchDay    = errors.New("the calendar has no such day")
	ErrWrongWeekday = errors.New("the date falls on another day of the week")
)

// justPast is how many days ago a date with no year is still taken for a mistake, and not for next year's.
const justPast = 60

var (
	dateWord    = regexp.MustCompile(`\pL+|\d+`)
	dateFillers = []string{"in", "on", "the", "of", "until", "by", "this", "st", "nd", "rd", "th"}
	dateLength  = regexp.MustCompile(`^(?:in +)?\+?(\d{1,4}|an?) *(d|days?|w|wks?|weeks?|months?)$`)
)

// Date reads a day such as "2027-03-20", "20 March", "Mar 20th, 2027", "20/3", "friday",
// "tomorrow" or "6 weeks". It returns noon of that day in the zone of now, since
// some days have no midnight. The day may be past.
func Date(text string, now time.Time) (time.Time, error) {
	text = strings.ToLower(Unquote(Plain(text)))
	today := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, now.Location())
	if days, found := map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}[text]; found {
		return today.AddDate(0, 0, days), nil
	}
	if length := dateLength.FindStringSubmatch(text); length != nil {
		return dayAfter(today, length[1], length[2]), nil
	}
	parts, err := splitDate(text)
	switch {
	case err != nil:
		return time.Time{}, err
	case parts.hasWeekday && parts.month == 0 && len(parts.numbers) == 0:
		return today.AddDate(0, 0, int(parts.weekday-today.Weekday()+7)%7), nil
	}
	day, err := parts.day(today)
	if err == nil && parts.hasWeekday && day.Weekday() != parts.weekday {
		err = ErrWrongWeekday
	}
	return day, err
}

func dayAfter(today time.Time, number, unit string) time.Time {
	count, err := strconv.Atoi(number)
	if err != nil {
		count = 1 // "a week"
	}
	switch unit[0] {
	case 'd':
		return today.AddDate(0, 0, count)
	case 'w':
		return today.AddDate(0, 0, 7*count)
	}
	day := today.AddDate(0, count, 0)
	if day.Day() != today.Day() { // That month is too short, so take its last day.
		day = day.AddDate(0, 0, -day.Day())
	}
	return day
}

// dateParts is what a date's text has in it. The month is 0 unless it was named.
type dateParts struct {
	numbers    []int
	month      int
	weekday    time.Weekday
	hasWeekday bool
}

func splitDate(text string) (parts dateParts, err error) {
	if strings.Contains(text, ":") { // A time of day would be read as a year.
		return parts, ErrNotADate
	}
	for _, word := range dateWord.FindAllString(text, -1) {
		names := func(name string) bool { return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word) }
		number, err := strconv.Atoi(word)
		known := err == nil || slices.Contains(dateFillers, word)
		if err == nil {
			parts.numbers = append(parts.numbers, number)
		}
		for month := time.January; month <= time.December; month++ {
			if parts.month == 0 && names(month.String()) {
				parts.month, known = int(month), true
			}
		}
		for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
			if !parts.hasWeekday && names(weekday.String()) {
				parts.weekday, parts.hasWeekday, known = weekday, true, true
			}
		}
		if !known {
			return parts, ErrNotADate
		}
	}
	return parts, nil
}

// order works out which number is which. The year is 0 if there is none.
func (p dateParts) order() (year, month, day int, err error) {
	n, needed := p.numbers, 2
	if p.month != 0 {
		needed = 1
	}
	yearFirst := len(n) == needed+1 && n[0] > 31
	switch {
	case yearFirst:
		year, n = n[0], n[1:]
	case len(n) == needed+1:
		year, n = n[needed], n[:needed]
	case len(n) != needed:
		return 0, 0, 0, ErrNotADate
	}
	if 0 < year && year < 100 {
		year += 2000
	}
	switch {
	case p.month != 0:
		return year, p.month, n[0], nil
	case yearFirst, n[1] > 12, n[0] == n[1]:
		return year, n[0], n[1], nil
	case n[0] > 12:
		return year, n[1], n[0], nil
	default:
		return 0, 0, 0, ErrDayOrMonth
	}
}

func (p dateParts) day(today time.Time) (time.Time, error) {
	year, month, day, err := p.order()
	if err != nil {
		return time.Time{}, err
	}
	in := func(year int) time.Time {
		return time.Date(year, time.Month(month), day, 12, 0, 0, 0, today.Location())
	}
	if year == 0 {
		earliest := today.AddDate(0, 0, -justPast)
		if year = earliest.Year(); in(year).Before(earliest) {
			year++
		}
	}
	if date := in(year); date.Day() == day && int(date.Month()) == month {
		return date, nil
	}
	return time.Time{}, ErrNoSuchDay
}
