package club

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// maxFileSize is under Discord's limit on an attachment.
	maxFileSize = 8 << 20
	// fullPart leaves room for one more batch, and for what the compressor still holds.
	fullPart    = maxFileSize - 1<<20
	exportBatch = 500
)

// File is one attachment.
type File struct {
	Name, ContentType string
	Data              []byte
}

// Export yields all of a server's results, oldest first: as one CSV file if
// that fits in an attachment, and otherwise as zipped parts, each with the header.
func (c *Club) Export(ctx context.Context, guild ids.Guild, by ids.Member) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		err := c.manage(ctx, guild, by, func(*store.Store, *store.Club) ([]store.Deed, error) {
			return []store.Deed{{Code: store.ExportedResults}}, nil
		})
		if err != nil {
			yield(File{}, err)
			return
		}
		cursor := &exportCursor{db: c.db.Reader(), guild: guild}
		if file, err := cursor.plainFile(ctx); err != nil || cursor.done {
			yield(file, err)
			return
		}
		// Starting again costs a little time, and saves holding the text beside its zip.
		cursor = &exportCursor{db: c.db.Reader(), guild: guild}
		for part := 1; !cursor.done; part++ {
			if file, err := cursor.zippedPart(ctx, part); !yield(file, err) || err != nil {
				return
			}
		}
	}
}

// exportCursor reads results in batches, and holds no connection between them.
type exportCursor struct {
	db    *store.Store
	guild ids.Guild
	after int64
	done  bool
	// season is that of the last row written.
	season Season
}

// plainFile returns no file, and leaves the cursor not done, if the results do not fit.
func (e *exportCursor) plainFile(ctx context.Context) (File, error) {
	var text bytes.Buffer
	full := func() bool { return text.Len() >= maxFileSize }
	if err := e.writeCSV(ctx, &text, full); err != nil || full() {
		e.done = false
		return File{}, err
	}
	return File{Name: "results.csv", ContentType: "text/csv; charset=utf-8", Data: text.Bytes()}, nil
}

func (e *exportCursor) zippedPart(ctx context.Context, part int) (File, error) {
	name := fmt.Sprintf("results-%03d", part)
	data := bytes.NewBuffer(make([]byte, 0, maxFileSize))
	archive := zip.NewWriter(data)
	text, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".csv", Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return File{}, err
	}
	err = e.writeCSV(ctx, text, func() bool { return data.Len() >= fullPart })
	if err := errors.Join(err, archive.Close()); err != nil {
		return File{}, err
	}
	return File{Name: name + ".zip", ContentType: "application/zip", Data: data.Bytes()}, nil
}

// writeCSV writes the header, and then batches until the file is full or none is left.
func (e *exportCursor) writeCSV(ctx context.Context, file io.Writer, full func() bool) error {
	if _, err := io.WriteString(file, csvHeader); err != nil {
		return err
	}
	sheet := csv.NewWriter(file)
	for !e.done && !full() {
		if err := e.writeBatch(ctx, sheet); err != nil {
			return err
		}
	}
	return nil
}

// writeBatch writes about exportBatch rows. A party has many, so it may stop short of the results that it read.
func (e *exportCursor) writeBatch(ctx context.Context, sheet *csv.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// One result more than a batch tells whether this is the last, so that no part is empty.
	results, err := e.db.Results().After(ctx, e.guild, e.after, exportBatch+1)
	if err != nil {
		return err
	}
	var rows []exportRow
	for ; len(results) > 0 && len(rows) < exportBatch; results = results[1:] {
		if rows, err = e.appendRows(ctx, rows, results[0]); err != nil {
			return err
		}
		e.after = results[0].Number
	}
	e.done = len(results) == 0
	var players []ids.Member
	for _, row := range rows {
		players = append(players, row.Members[:]...)
	}
	known, err := e.db.Names().Of(ctx, e.guild, players...)
	if err != nil {
		return err
	}
	records := make([][]string, len(rows))
	for i, row := range rows {
		records[i] = csvRecord(row, known)
	}
	return sheet.WriteAll(records)
}

// appendRows adds a row for a duel or a run, and one for each member of a party.
func (e *exportCursor) appendRows(ctx context.Context, rows []exportRow, result store.Result) (_ []exportRow, err error) {
	if result.Season != e.season.Number {
		if e.season, err = findSeason(ctx, e.db, e.guild, result.Season); err != nil {
			return nil, err
		}
	}
	row := exportRow{Result: result, seasonName: e.season.Name}
	if result.Outcome != store.Party {
		return append(rows, row), nil
	}
	players, err := e.db.Parties().Players(ctx, result)
	for _, player := range players {
		row.Members[0], row.Score, row.inParty = player.Member, player.Points, player
		rows = append(rows, row)
	}
	return rows, err
}
