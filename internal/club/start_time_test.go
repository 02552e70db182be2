package club_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/phrase"
)

func TestAStartTimeIsReadAsPeopleTypeOne(t *testing.T) {
	now := time.Date(2026, time.October, 21, 16, 0, 0, 0, time.UTC) // A Wednesday, at 17:00 in London.
	for want, texts := range map[string][]string{
		"10-21 19:30 BST": {"19:30", "7:30pm", "7.30 pm", "7:30 P.M.", "１９：３０", "٧:٣٠pm", "1930", "730pm", "19h30", " at 19.30 ", "tonight 7:30", "today at 19:30", "wed 19:30", `"19:30"`, "7:30\u202fPM"},
		"10-23 19:30 BST": {"fri 19:30", "Friday, 7:30pm", "fri. 19:30", "on Friday at 19:30", "19:30 fri", "7:30pm on friday", "fri19:30", "2026-10-23 19:30"},
		"10-22 20:00 BST": {"tomorrow 8pm", "8 pm tomorrow", "thurs 20", "tomorrow 20h"},
		"10-22 12:00 BST": {"tomorrow noon", "tomorrow 12 noon", "12noon tomorrow", "tomorrow 12:00 noon", "tomorrow 12 midday", "tomorrow 12pm", "tomorrow 12:00"},
		"11-12 12:00 GMT": {"2026-11-12 noon", "2026-11-12 12 noon"},
		"10-22 00:15 BST": {"tomorrow 12:15am", "tomorrow 0:15", "tonight 12:15", "tonight 00:15"},
		"10-22 01:00 BST": {"tonight 1:00", "1am tonight"},
		"10-28 07:30 GMT": {"wed 07:30", "weds 7:30am"},
		"10-25 02:00 GMT": {"sun 2am"},
	} {
		for _, text := range texts {
			if got, err := club.ParseStart(text, "Europe/London", now); err != nil || got.Format("01-02 15:04 MST") != want {
				t.Errorf("%q is %v (%v), want %s", text, got, err, want)
			}
		}
	}
	for cause, texts := range map[string][]string{
		"morning or evening": {"7:30", "fri 8", "11.15"},
		"is past":            {"17:00", "9am", "today 16:59", "2026-10-20 19:30"},
		"show it twice":      {"sun 01:30"},
		"skip it":            {"2027-03-28 01:30"},
		"at most 31 days":    {"2026-12-01 19:30"},
		"No clock":           {"25:00", "19:60", "19:30am"},
		"cannot read":        {"soon", "fri", "s 19:30", "19:30 EST", "fri 19:30 sat", "3/4 19:30", "2026-11-31 19:30", "19:3", "next fri 19:30", "7noon"},
	} {
		for _, text := range texts {
			got, err := club.ParseStart(text, "Europe/London", now)
			if why, _ := phrase.Why(err); !strings.Contains(why.String(), cause) {
				t.Errorf("%q is %v (%v), want a refusal with %q", text, got, err, cause)
			}
		}
	}
}

func TestTonightGoesOnPastMidnight(t *testing.T) {
	now := time.Date(2026, time.October, 22, 0, 30, 0, 0, time.UTC)
	if got, err := club.ParseStart("tonight 1:00", "UTC", now); err != nil || got.Sub(now) != 30*time.Minute {
		t.Errorf("got %v (%v), want half an hour later", got, err)
	}
}
