package store_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func forget(t *testing.T, db *store.Store, member ids.Member) {
	t.Helper()
	if done, err := club.New(db).Forget(t.Context(), member); !done {
		t.Fatal("not forgotten:", err)
	}
}

// schema gives each table's columns and their types, whatever migrations are added.
func schema(t *testing.T) map[string][][2]string {
	t.Helper()
	path := storetest.File(t)
	open(t, path)
	db := storetest.Connect(t, path)
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c "+
		"WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> 'clubcade_migrations' ORDER BY c.cid")
	must(t, err)
	defer rows.Close()
	tables := map[string][][2]string{}
	for rows.Next() {
		var table, column, kind string
		must(t, rows.Scan(&table, &column, &kind))
		tables[table] = append(tables[table], [2]string{column, kind})
	}
	must(t, rows.Err())
	return tables
}

func TestErasingAServerMissesNoTable(t *testing.T) {
	// Any other table must lose the server's row, with or without a guild_id.
	notTheClubs := []string{"command_guilds", "uptime", "identify_turns"}
	url, tables := storetest.URL(t), schema(t)
	db := open(t, url)
	for table, columns := range tables {
		for _, id := range []string{"'1'", "'2'"} { // Every id in the row, its server's too.
			values := make([]string, len(columns))
			for i, column := range columns {
				if values[i] = id; column[1] == "BOOLEAN" {
					values[i] = "TRUE"
				}
			}
			must(t, db.Run(t.Context(), fmt.Sprintf("INSERT INTO %s VALUES (%s)", table, strings.Join(values, ", "))))
		}
	}

	if _, err := club.New(db).Erase(t.Context(), ""); err == nil {
		t.Error("the direct messages were erased as if they were a server")
	}
	if done, err := club.New(db).Erase(t.Context(), "1"); !done {
		t.Fatal("not erased:", err)
	}
	for table := range tables {
		left := rowsOf(t, url, "SELECT * FROM "+table)
		if slices.Contains(notTheClubs, table) {
			if len(left) != 2 {
				t.Errorf("%s has lost a row", table)
			}
		} else if len(left) != 1 || strings.Contains(left[0], `"1"`) {
			t.Errorf("%s should keep the other server's row alone, and has %v", table, left)
		}
	}
}
