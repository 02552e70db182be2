package typed_test

import (
	"errors"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/typed"
)

var aSunday = time.Date(2027, time.January, 31, 23, 30, 0, 0, time.FixedZone("", -8*60*60))

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"2027-03-20": {"2027-03-20", "20 March", " MAR 20th, 2027 ", "20/3", "3/20/27", "20.03.2027", "Sat 20 Mar", "the 20th of march", "２０ March", `"20 March"`},
		"2027-01-31": {"today", "sunday"},
		"2027-02-05": {"Friday", "fri", "5 days"},
		"2027-03-14": {"6 weeks", "in 6 weeks", "6w"},
		"2027-02-28": {"a month"},
		"2027-05-05": {"5/5"},
		"2026-12-20": {"20 dec"},
		"2027-11-20": {"20 nov"},
		"2028-02-29": {"29 feb 2028"},
	} {
		for _, text := range texts {
			if got, err := typed.Date(text, aSunday); err != nil || got.Format(time.DateOnly) != want {
				t.Errorf("%q is %v (%v), want %s", text, got, err, want)
			}
		}
	}
}

func TestARefusedDateHasACause(t *testing.T) {
	for want, texts := range map[error][]string{
		typed.ErrNotADate:     {"", "soon", "march", "20", "20 March 19:30", "next friday"},
		typed.ErrDayOrMonth:   {"4/5", "04.05.2027"},
		typed.ErrNoSuchDay:    {"29 feb", "2027-13-01", "0 March"},
		typed.ErrWrongWeekday: {"fri 20 March"},
	} {
		for _, text := range texts {
			if _, err := typed.Date(text, aSunday); !errors.Is(err, want) {
				t.Errorf("%q gives %v, want %v", text, err, want)
			}
		}
	}
}
