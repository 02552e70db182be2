package club

import "time"

// MorningHour is when a club's morning is announced, by its own clocks. No zone's clocks change at that hour.
const MorningHour = 8

// Morning is the MorningHour of one of a club's days.
type Morning struct{ at time.Time }

// LatestMorning is the last morning that had come in a zone by a given time.
func LatestMorning(by time.Time, zone string) (Morning, error) {
	local, err := inZone(by, zone)
	if err != nil {
		return Morning{}, err
	}
	year, month, day := local.Date()
	if local.Hour() < MorningHour {
		day--
	}
	return Morning{time.Date(year, month, day, MorningHour, 0, 0, 0, local.Location())}, nil
}

// Day is its date, or the one so many days later.
func (m Morning) Day(later int) string { return m.at.AddDate(0, 0, later).Format(time.DateOnly) }

// DayEnds is the midnight after it.
func (m Morning) DayEnds() time.Time { return endOfDay(m.at) }

// Next is when the next morning comes.
func (m Morning) Next() time.Time { return m.at.AddDate(0, 0, 1) }
