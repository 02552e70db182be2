package release

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func tablesOf(t *testing.T, path string) []string {
	return readColumn(t, path, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'clubcade_migrations'")
}

// checkNoRowIsLost compares the tables and columns that the release had, so later ones may be added.
func checkNoRowIsLost(t *testing.T, released, url string) {
	for _, table := range tablesOf(t, released) {
		columns := readColumn(t, released, `SELECT '"' || name || '"' FROM pragma_table_info`+"('"+table+"')")
		then, now := columns, columns
		if table == "matches" && slices.Contains(columns, `"first_id"`) {
			then, now = seatsAsPlayers(columns)
		}
		if want, got := readRows(t, released, table, then), readRows(t, url, table, now); !slices.Equal(got, want) {
			t.Errorf("%s: %s had %d rows and has %d. Lost or changed:%s", brokenPromise, table, len(want), len(got), indented(without(want, got)))
		}
	}
}

// seatsAsPlayers maps the columns of two seats to the list of players that has
// taken their place, without its flags.
func seatsAsPlayers(columns []string) (then, now []string) {
	const seat = "printf('%%s:%%s:%%d:%%d:', %[1]s_id, %[1]s_click, %[1]s_frame, %[1]s_round)"
	kept := slices.DeleteFunc(slices.Clone(columns), func(name string) bool {
		return strings.HasPrefix(name, `"first_`) || strings.HasPrefix(name, `"second_`)
	})
	return append(slices.Clip(kept), fmt.Sprintf(seat, "first")+" || iif(second_id = '', '', ',' || "+fmt.Sprintf(seat, "second")+")"),
		append(kept, "replace(replace(players || ',', ':i,', ':,') || '.', ',.', '')")
}

func readRows(t *testing.T, url, table string, columns []string) (lines []string) {
	db := storetest.Connect(t, url)
	defer db.Close()
	rows, err := db.Query("SELECT " + strings.Join(columns, ", ") + " FROM " + table)
	must(t, err)
	defer rows.Close()
	cells := make([]any, len(columns))
	for i := range cells {
		cells[i] = new(any)
	}
	for rows.Next() {
		must(t, rows.Scan(cells...))
		lines = append(lines, listOf(cells, func(cell any) string {
			value := *cell.(*any)
			if flag, ok := value.(bool); ok { // SQLite has only 0 and 1.
				value = map[bool]int{true: 1}[flag]
			}
			return fmt.Sprint(value)
		}))
	}
	must(t, rows.Err())
	slices.Sort(lines)
	return lines
}

// checkSchemaIsToday notices an edit to a released migration, which an old database never gets.
func checkSchemaIsToday(t *testing.T, upgraded string) {
	const schema = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND tbl_name <> 'clubcade_migrations'"
	got, want := readColumn(t, upgraded, schema), readColumn(t, migrate(t, storetest.File(t)), schema)
	if differences := append(without(got, want), without(want, got)...); len(differences) > 0 {
		t.Fatalf("%s: a released migration was edited, so that old and new databases differ in:%s", brokenPromise, indented(differences))
	}
}
