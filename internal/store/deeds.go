package store

import (
	"database/sql/driver"
	"encoding/json"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// DeedCode says what was done. Codes are stored, so their values never change.
type DeedCode string

// What a manager does to a club. A setting whose argument is zero went back to its default.
const (
	SetChannels      DeedCode = "set-channels"
	SetClock         DeedCode = "set-clock"
	SetStyle         DeedCode = "set-style"
	SetZone          DeedCode = "set-zone"
	SetLanguage      DeedCode = "set-language"
	SetMoves         DeedCode = "set-moves"
	SetAnnouncements DeedCode = "set-announcements"
	SetChampionRole  DeedCode = "set-champion-role"
	ClosedSeason     DeedCode = "closed-season"
	VoidedGame       DeedCode = "voided-game"
	ExportedResults  DeedCode = "exported-results"
	PublishedSeason  DeedCode = "published-season"
)

// What a host or a manager does to a tournament.
const (
	StartedTournament   DeedCode = "started-tournament"
	PausedTournament    DeedCode = "paused-tournament"
	ResumedTournament   DeedCode = "resumed-tournament"
	CancelledTournament DeedCode = "cancelled-tournament"
	RemovedPlayer       DeedCode = "removed-player"
	ChangedBoard        DeedCode = "changed-board"
	CorrectedResult     DeedCode = "corrected-result"
)

// InEnglish marks a row of the first release, which stored a sentence.
const InEnglish DeedCode = "english"

// Deed is one thing that was done: a code, and the arguments that the code takes.
// No argument may name a member, or Forget would miss them.
type Deed struct {
	Code DeedCode `json:"code"`

	Channels []ids.Channel `json:"channels,omitempty"`
	Seconds  int           `json:"seconds,omitempty"`
	Style    match.Style   `json:"style,omitempty"`
	Zone     string        `json:"zone,omitempty"`
	Moves    []string      `json:"moves,omitempty"`
	Channel  ids.Channel   `json:"channel,omitempty"`
	Role     ids.Role      `json:"role,omitempty"`

	Language phrase.Language `json:"language,omitempty"`

	Season     int    `json:"season,omitempty"`
	SeasonName string `json:"season_name,omitempty"`

	Game  string    `json:"game,omitempty"`
	Match ids.Match `json:"match,omitempty"`

	Round  int               `json:"round,omitempty"`
	Table  int               `json:"table,omitempty"`
	Result tournament.Result `json:"result,omitempty"`

	English string `json:"-"`
}

// deedList is stored as a JSON array. The first release's sentences all begin with a verb.
type deedList []Deed

func (l deedList) Value() (driver.Value, error) {
	text, err := json.Marshal(l)
	return string(text), err
}

func (l *deedList) Scan(src any) error {
	text, err := scanned[string](src)
	if !strings.HasPrefix(text, "[") {
		*l = firstReleaseDeeds(text)
		return err
	}
	*l = nil // Unmarshal would otherwise write over the previous row's deeds.
	return json.Unmarshal([]byte(text), l)
}

// firstReleaseDeeds picks the channels out of a sentence, so that they can be shown as links.
func firstReleaseDeeds(sentence string) deedList {
	first, rest, more := strings.Cut(sentence, "; ")
	list, found := strings.CutPrefix(first, "set the channels to ")
	if !found || list == "the default" {
		return deedList{{Code: InEnglish, English: sentence}}
	}
	deeds := deedList{{Code: SetChannels}}
	for channel := range strings.SplitSeq(list, ", ") {
		deeds[0].Channels = append(deeds[0].Channels, ids.Channel(channel))
	}
	if more {
		deeds = append(deeds, Deed{Code: InEnglish, English: rest})
	}
	return deeds
}
