package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// copyBatch keeps the widest table's INSERT well under PostgreSQL's 65,535 parameters.
const copyBatch = 200

// Copy puts all that a SQLite file holds, as of one instant, into the empty
// PostgreSQL database at url, and counts the rows. It copies all or nothing,
// and only reads the file.
func Copy(ctx context.Context, path, url string) (rows int, err error) {
	if isURL(path) {
		return 0, errors.New("give the SQLite file to copy, such as clubcade.db, and put the URL in DATABASE_URL")
	}
	if !isPostgres(url) {
		return 0, errors.New("set DATABASE_URL to the postgres:// URL of the database to copy into")
	}
	source, err := OpenBeside(ctx, path)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := connectPostgres(ctx, url, postgresPatience)
	if err != nil {
		return 0, cannotUsePostgres(err)
	}
	defer target.Close()
	err = source.Transact(ctx, func(from *Store) error {
		return target.Transact(ctx, func(to *Store) (err error) {
			rows, err = copyTables(ctx, from, to)
			return err
		})
	})
	if err != nil {
		return 0, fmt.Errorf("cannot copy %s: %w", path, err)
	}
	return rows, nil
}

func copyTables(ctx context.Context, from, to *Store) (rows int, err error) {
	if err := to.migrate(ctx); err != nil {
		return 0, err
	}
	// Two tables only keep processes in step, and a bot that ran on the empty database does not make it a club's.
	tables, err := queryColumn[string](ctx, from,
		"SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT IN (?, 'uptime', 'identify_turns')", versionTable)
	if err != nil {
		return 0, err
	}
	for _, table := range tables {
		copied, err := copyTable(ctx, from.run, to, `"`+strings.ReplaceAll(table, `"`, `""`)+`"`)
		if err != nil {
			return 0, fmt.Errorf("table %s: %w", table, err)
		}
		rows += copied
	}
	return rows, nil
}

// copyTable relies on the migrations to have put both sides' columns in one order.
func copyTable(ctx context.Context, from runner, to *Store, table string) (copied int, err error) {
	var inUse bool
	if err := to.queryRow(ctx, "SELECT EXISTS (SELECT FROM "+table+")").Scan(&inUse); err != nil {
		return 0, err
	}
	if inUse {
		return 0, errors.New("the database at DATABASE_URL is not empty, so it was left as it is")
	}
	rows, err := from.QueryContext(ctx, "SELECT * FROM "+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	for {
		values, err := nextBatch(rows, len(columns))
		if err != nil || len(values) == 0 {
			return copied, err
		}
		count := len(values) / len(columns)
		insert := "INSERT INTO " + table + " VALUES " + placeholders(count, len(columns))
		if _, err := to.run.ExecContext(ctx, to.inDialect(insert), values...); err != nil {
			return 0, err
		}
		copied += count
	}
}

// nextBatch reads values as text, which PostgreSQL parses by the column's type.
// That turns SQLite's 0 and 1 into booleans, and loses no digit of a number.
func nextBatch(rows *sql.Rows, width int) (values []any, err error) {
	for len(values) < copyBatch*width && rows.Next() {
		row := make([]any, width)
		for i := range row {
			row[i] = new(string)
		}
		if err := rows.Scan(row...); err != nil {
			return nil, err
		}
		for _, value := range row {
			values = append(values, *value.(*string))
		}
	}
	return values, rows.Err()
}
