package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games"
)

// A column is paired with its field once, here, and the statements are derived
// from that. Fields are `any` because database/sql takes nothing narrower.
type column struct {
	name  string
	field any
}

func (m *Match) fixedColumns() []column {
	return []column{
		{"id", &m.ID},
		{"guild_id", &m.Guild},
		{"channel_id", &m.Channel},
		{"created_at", (*instant)(&m.CreatedAt)},
		{"kind", &m.Rules.Kind},
		{"revision", &m.Rules.Revision},
		{"options", &m.Rules.Options},
		{"best_of", &m.Rules.BestOf},
		{"seed", (*bits)(&m.Rules.Seed)},
		{"clock_ms", (*span)(&m.Rules.Clock)},
		{"mode", &m.Rules.Mode},
		{"style", &m.Rules.Style},
		{"level", &m.Rules.Level},
		{"daily", &m.Rules.Daily},
		{"tournament_id", &m.Fixture.Tournament},
		{"serial", &m.Fixture.Serial},
		{"tie_break", &m.Fixture.TieBreak},
		{"caption", &m.Fixture.Caption},
		{"challenger", &m.Challenger},
		{"closes_at", (*instant)(&m.ClosesAt)},
	}
}

func (m *Match) changingColumns() []column {
	first, second := &m.Players[0], &m.Players[1]
	return slices.Concat([]column{
		{"phase", &m.Phase},
		{"ending", &m.Ending},
		{"winner_id", &m.Winner},
		{"verdict", (*verdictJSON)(&m.Verdict)},
		{"turns", (*turnLog)(&m.Turns)},
		{"draft", &m.Draft},
		{"pressed_at", (*instant)(&m.PressedAt)},
		{"checked", &m.Checked},
		{"deadline", (*instant)(&m.Deadline)},
		{"first_id", &first.Member},
		{"first_click", &first.Click},
		{"first_frame", &first.Frame},
		{"first_round", &first.Round},
		{"first_expected", &first.Expected},
		{"first_called", &first.Called},
		{"second_id", &second.Member},
		{"second_click", &second.Click},
		{"second_frame", &second.Frame},
		{"second_round", &second.Round},
		{"second_expected", &second.Expected},
		{"second_called", &second.Called},
		{"ping_serial", &m.Ping.Serial},
		{"ping_message_id", &m.Ping.Message},
		{"ping_token", &m.Ping.Token},
		{"ping_token_expiry", (*instant)(&m.Ping.TokenExpiry)},
		{"ping_at", (*instant)(&m.Ping.DueAt)},
		{"pauses", &m.Pauses},
	}, m.Screen.columns())
}

func (s *Screen) columns() []column {
	return []column{
		{"message_id", &s.Message},
		{"reposts", &s.Reposts},
		{"token", &s.Token},
		{"token_expiry", (*instant)(&s.TokenExpiry)},
		{"can_edit", &s.Access.Edit},
		{"can_attach", &s.Access.Attach},
		{"wanted", &s.Wanted},
		{"shown", &s.Shown},
		{"changed_at", (*instant)(&s.ChangedAt)},
		{"shown_at", (*instant)(&s.ShownAt)},
		{"repaint_at", (*instant)(&s.RepaintAt)},
		{"failures", &s.Failures},
	}
}

func (m *Match) allColumns() []column {
	return slices.Concat(m.fixedColumns(), m.changingColumns(), []column{{"version", &m.Version}})
}

func fields(columns []column, more ...any) []any {
	all := make([]any, 0, len(columns)+len(more))
	for _, column := range columns {
		all = append(all, column.field)
	}
	return append(all, more...)
}

// list joins the columns' names, each followed by suffix.
func list(columns []column, suffix string) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.name + suffix
	}
	return strings.Join(names, ", ")
}

// instant is a time stored as Unix milliseconds, with 0 for the zero time.
type instant time.Time

func (t instant) Value() (driver.Value, error) {
	if time.Time(t).IsZero() {
		return int64(0), nil
	}
	return time.Time(t).UnixMilli(), nil
}

func (t *instant) Scan(src any) error {
	millis, err := scanned[int64](src)
	*t = instant{}
	if millis != 0 {
		*t = instant(time.UnixMilli(millis))
	}
	return err
}

// span is a duration stored as milliseconds.
type span time.Duration

func (d span) Value() (driver.Value, error) { return time.Duration(d).Milliseconds(), nil }

func (d *span) Scan(src any) error {
	millis, err := scanned[int64](src)
	*d = span(time.Duration(millis) * time.Millisecond)
	return err
}

// bits is an unsigned number stored in a signed column.
type bits uint64

func (b bits) Value() (driver.Value, error) { return int64(b), nil }

func (b *bits) Scan(src any) error {
	signed, err := scanned[int64](src)
	*b = bits(signed)
	return err
}

// turnLog is stored as one line for each turn: the seat, a space and the move.
type turnLog []games.Turn

func (l turnLog) Value() (driver.Value, error) {
	var text strings.Builder
	for _, turn := range l {
		text.WriteString(strconv.Itoa(int(turn.Seat)))
		text.WriteByte(' ')
		text.WriteString(string(turn.Move))
		text.WriteByte('\n')
	}
	return text.String(), nil
}

func (l *turnLog) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	*l = nil
	for line := range strings.Lines(text) {
		number, move, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		seat, err := strconv.Atoi(number)
		if err != nil {
			return fmt.Errorf("turn %d: %w", len(*l)+1, err)
		}
		*l = append(*l, games.Turn{Seat: games.Seat(seat), Move: games.Move(move)})
	}
	return nil
}

// verdictJSON is empty until there is a verdict, so that a move pays nothing for it.
type verdictJSON Verdict

func (v verdictJSON) Value() (driver.Value, error) {
	if v == (verdictJSON{}) {
		return "", nil
	}
	text, err := json.Marshal(v)
	return string(text), err
}

func (v *verdictJSON) Scan(src any) error {
	text, err := scanned[string](src)
	if *v = (verdictJSON{}); text == "" {
		return err
	}
	return json.Unmarshal([]byte(text), v)
}

// commaList is stored as its items, separated by commas.
type commaList[T ~string] struct{ items *[]T }

func (l commaList[T]) Value() (driver.Value, error) {
	texts := make([]string, len(*l.items))
	for i, item := range *l.items {
		texts[i] = string(item)
	}
	return strings.Join(texts, ","), nil
}

func (l commaList[T]) Scan(src any) error {
	text, err := scanned[string](src)
	*l.items = nil
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		*l.items = append(*l.items, T(item))
	}
	return err
}

func scanned[T int64 | string](src any) (T, error) {
	value, ok := src.(T)
	if !ok {
		return value, fmt.Errorf("found %T, want %T", src, value)
	}
	return value, nil
}
