package club

import "time"

// addDays moves a date such as "2026-03-01".
func addDays(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day) // It was written in this form.
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}

// catchUpWith moves a time on to a day that began before the club moved to a zone further west.
func catchUpWith(day string, now time.Time) time.Time {
	for now.Format(time.DateOnly) < day {
		now = endOfDay(now)
	}
	return now
}

func endOfDay(now time.Time) time.Time {
	year, month, day := now.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == day { // Some countries' clocks skip midnight in spring.
		_, midnight = midnight.ZoneBounds()
	}
	return midnight
}
