package film

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

const (
	// scoresWidth is narrow, because a phone shrinks a picture to fit.
	scoresWidth   = 480
	noteSize      = 18
	noteHeight    = 26
	mostNoteLines = 8
)

// scoreArtist films a game that has points and no scene: its note, and then a table with the leaders on top.
type scoreArtist struct {
	definition *arcade.Definition
	note       sketch.Pen
	face       *typeface.Face
	board      *scoreboard
	// before has each seat's points in the last frame.
	before []int
}

// newScoreArtist runs through its own copy of the timeline, to make room for the longest note.
func newScoreArtist(definition *arcade.Definition, seats int, times timeline, named players) (artist, error) {
	lines := 0
	for frame := range times.steps + 1 {
		now, err := times.at(frame)
		if err != nil {
			return nil, err
		}
		lines = max(lines, len(noteLines(named.word(definition.View(now.State).Note))))
	}
	note := sketch.New(scoresWidth, lines*noteHeight+scoreboardMargin)
	return scoreArtist{definition, note, typeface.New(noteSize), newScoreboard(scoresWidth, seats, columnsFor(seats), named), make([]int, seats)}, nil
}

func (a scoreArtist) Size() image.Point {
	return image.Pt(scoresWidth, a.note.Height()+a.board.Height())
}

func (scoreArtist) Palette() color.Palette {
	return sketch.Blends(sketch.Ink, 10, sketch.White, sketch.Gold)
}

func (a scoreArtist) draw(picture *image.RGBA, now moment) (arcade.Caption, error) {
	view := a.definition.View(now.State)
	a.note.Clear(sketch.Ink)
	for i, line := range noteLines(a.board.players.word(view.Note)) {
		a.note.Text(sketch.White, a.face, a.face.Clip(line, scoresWidth-2*captionMargin), sketch.Left, captionMargin, float64((i+1)*noteHeight))
	}
	rows := rowsOf(now)
	if a.board.columns == 1 { // A narrower row needs its room for the name.
		for seat, row := range rows {
			rows[seat].gain, a.before[seat] = row.points-a.before[seat], row.points
		}
	}
	slices.SortStableFunc(rows, func(a, b scoreRow) int { return cmp.Compare(a.place, b.place) })
	a.board.show(rows)
	draw.Draw(picture, picture.Rect, a.note.Image(), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect, a.board.Image(), image.Pt(0, -a.note.Height()), draw.Src)
	return arcade.Caption{Left: view.Title}, nil
}

// noteLines leaves out the words that our font cannot draw, such as emoji.
func noteLines(note string) (lines []string) {
	for line := range strings.Lines(note) {
		drawable := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return !typeface.CanDraw(word) })
		lines = append(lines, strings.Join(drawable, " "))
	}
	return lines[:min(len(lines), mostNoteLines)]
}
