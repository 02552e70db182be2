package store

import (
	"database/sql/driver"
	"fmt"
	"reflect"
	"strings"
	"time"
)

// A column is paired with its field once, here, and the statements are derived
// from that. Fields are `any` because database/sql takes nothing narrower.
type column struct {
	name  string
	field any
}

func fields(columns []column, more ...any) []any {
	all := make([]any, 0, len(columns)+len(more))
	for _, column := range columns {
		all = append(all, column.field)
	}
	return append(all, more...)
}

func sameValue(a, b column) bool {
	return reflect.ValueOf(a.field).Elem().Equal(reflect.ValueOf(b.field).Elem())
}

// list joins the columns' names, each followed by suffix.
func list(columns []column, suffix string) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.name + suffix
	}
	return strings.Join(names, ", ")
}

// insertInto is the statement that adds a row of these columns.
func insertInto(table string, columns []column) string {
	return "INSERT INTO " + table + " (" + list(columns, "") + ") VALUES " + placeholders(1, len(columns))
}

// placeholders is "(?, ?), (?, ?)" for two rows of two values.
func placeholders(rows, width int) string {
	return strings.Repeat(", (?"+strings.Repeat(", ?", width-1)+")", rows)[len(", "):]
}

// orUpdate ends an INSERT so that a row that has the same key is changed instead.
func orUpdate(key, changing []column) string {
	changes := make([]string, len(changing))
	for i, column := range changing {
		changes[i] = column.name + " = excluded." + column.name
	}
	return " ON CONFLICT (" + list(key, "") + ") DO UPDATE SET " + strings.Join(changes, ", ")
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
