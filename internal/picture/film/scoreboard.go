package film

import (
	"slices"
	"strconv"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

const scoreboardMargin = 6

// scoreboard lists a group's names and points, down one column and then the next.
type scoreboard struct {
	sketch.Pen
	face          *typeface.Face
	players       players
	columns, rows int
	rowHeight     float64
	// shown spares lettering a row again that has not changed.
	shown []scoreRow
}

// scoreRow is what one row shows.
type scoreRow struct {
	seat games.Seat
	// place leads the row. If it is 0, a badge with the seat's number does.
	place  int
	points int
	gain   int
	// bar is how much of the row is filled, up to 1.
	bar float64
	won bool
}

func newScoreboard(width, seats, columns int, named players) *scoreboard {
	fontSize := []float64{22, 18, 15}[columns-1]
	rows, rowHeight := (seats+columns-1)/columns, int(fontSize*1.5)
	board := &scoreboard{
		Pen:  sketch.New(width, rows*rowHeight+2*scoreboardMargin),
		face: typeface.New(fontSize), players: named, columns: columns, rows: rows, rowHeight: float64(rowHeight),
	}
	board.Clear(sketch.Ink)
	return board
}

func (b *scoreboard) show(rows []scoreRow) {
	for i, row := range rows {
		if b.shown == nil || b.shown[i] != row {
			b.drawRow(i, row)
		}
	}
	b.shown = rows
}

func (b *scoreboard) drawRow(index int, row scoreRow) {
	const gap = 4
	step, height := float64((b.Width()-2*scoreboardMargin)/b.columns), b.rowHeight-2
	left, top, width := scoreboardMargin+float64(index/b.rows)*step, scoreboardMargin+float64(index%b.rows)*b.rowHeight, step-gap
	baseline, numberWidth := top+height*0.76, height*1.25
	b.Rect(sketch.Ink, left, top, width, height, 0)
	letters, figures := sketch.White, sketch.Gold
	if row.won {
		b.Rect(sketch.Gold, left, top, width, height, 0)
		letters, figures = sketch.Ink, sketch.Ink
	} else {
		b.Rect(sketch.Ink.Mix(sketch.White, 0.2), left, top, float64(int(width*row.bar)), height, 0)
	}
	number, numberPaint := row.place, figures
	if row.place == 0 {
		number, numberPaint = int(row.seat)+1, sketch.Ink
		b.Rect(sketch.White, left, top, numberWidth, height, 0)
	}
	b.Text(numberPaint, b.face, strconv.Itoa(number), sketch.Middle, left+numberWidth/2, baseline)
	points := strconv.Itoa(row.points)
	if row.gain > 0 {
		points = b.players.word(book.Say("gain", phrase.Number("gain", row.gain), phrase.Number("points", row.points)))
	}
	b.Text(figures, b.face, points, sketch.Right, left+width-gap, baseline)
	name := b.face.Clip(b.players.word(b.players.name(row.seat)), width-numberWidth-b.face.Width(points)-3*gap)
	b.Text(letters, b.face, name, sketch.Left, left+numberWidth+gap, baseline)
}

// columnsFor keeps a scoreboard from growing much taller than a phone's screen.
func columnsFor(seats int) int { return min((seats+19)/20, 3) }

// rowsOf has a row for each seat, in their order.
func rowsOf(now moment) (rows []scoreRow) {
	scores := now.scores
	if scores == nil {
		scores = now.State.(games.Scored).Scores()
	}
	most := max(slices.Max(scores), 1)
	for seat := range games.Seat(len(scores)) {
		rows = append(rows, scoreRow{
			seat: seat, place: games.Place(scores, seat), points: scores[seat],
			bar: float64(max(scores[seat], 0)) / float64(most), won: slices.Contains(now.winners, seat),
		})
	}
	return rows
}
