package words

import (
	"time"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Duration says a length of time in its largest units: "1 day", or "1 hour and 30 minutes".
func Duration(length time.Duration) phrase.Phrase {
	total := int(length / time.Second)
	days, hours, minutes, seconds := total/86400, total/3600%24, total/60%60, total%60
	var parts []phrase.Phrase
	if days > 0 {
		parts = append(parts, locale.Say("duration.days", phrase.Number("count", days)))
	}
	if hours > 0 {
		parts = append(parts, locale.Say("duration.hours", phrase.Number("count", hours)))
	}
	if minutes > 0 {
		parts = append(parts, locale.Say("duration.minutes", phrase.Number("count", minutes)))
	}
	if seconds > 0 || len(parts) == 0 {
		parts = append(parts, locale.Say("duration.seconds", phrase.Number("count", seconds)))
	}
	return And(parts...)
}
