package bot_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestXCountsFromTheLeftAndYFromTheTop(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe", size(7, 4)...)
		c.Move(c.A, 7, 1)
		c.Eventually(board, "1️⃣⬜⬜⬜⬜⬜⬜❎\n")
		c.Whispers(c.Move(c.B, 1, 7), c.B, "1 to 7", "1 to 4")
		c.Whispers(c.Move(c.B, 1, 4), c.B, "You played")
	})
}

func TestABigBoardIsPlayedByTapping(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe", size(19, 19)...)
		c.Whispers(c.Click(c.B, board, "3"), c.B, "not your turn")
		c.Says(c.Click(c.A, board, "19"), "Column (x): **19**", chattest.ToMove(c.A))
		c.Says(c.Click(c.A, board, "2"), "x 19, y 2", chattest.ToMove(c.B))

		c.Click(c.B, board, "19")
		if !c.Control(board, "2").Disabled || c.Control(board, "3").Disabled {
			t.Error("want the taken row disabled, and the free one not")
		}
		c.Says(c.Click(c.B, board, "Back"), "Column (x): **tap")
		c.Click(c.B, board, "18")
		board = c.Click(c.B, board, "2")
		c.Says(board, "x 18, y 2", chattest.ToMove(c.A))

		if len(board.Attachments) != 1 {
			t.Fatalf("%d attachments, want the newest picture alone", len(board.Attachments))
		}
		if _, err := png.Decode(bytes.NewReader(board.Attachments[0].Data)); err != nil {
			t.Error(err)
		}
	})
}

func TestEveryBoardIsWholeAndFitsAPhone(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		for _, permissions := range []sandbox.Permissions{sandbox.UsualPermissions, sandbox.UseApplicationCommands} {
			for width := 3; width <= 19; width++ {
				for _, height := range []int{3, 10, 11, 19} {
					place := c.WithNewPlayers().In(sandbox.ChannelOptions{AppPermissions: permissions})
					board := place.Duel("tictactoe", size(width, height)...)
					if len(board.Attachments) > 0 {
						continue
					}
					if cells := drawnCells(t, board); cells != width*height {
						t.Errorf("%d×%d shows %d cells:\n%s", width, height, cells, board.Content)
					}
				}
			}
		}
	})
}

// drawnCells counts an empty board's cells, and checks the width of its rows.
func drawnCells(t *testing.T, board sandbox.Message) (cells int) {
	t.Helper()
	code := false
	for line := range strings.SplitSeq(board.Content, "\n") {
		switch {
		case line == "```":
			code = !code
		case code && len(line) > 30, strings.Contains(line, "⬜") && uniseg.GraphemeClusterCount(line) > 11:
			t.Errorf("this row would wrap: %s", line)
		case code:
			cells += strings.Count(line, ".")
		default:
			cells += strings.Count(line, "⬜")
		}
	}
	if strings.Contains(board.Rows[0][0].CustomID, ":play:") {
		cells += len(board.Rows) * len(board.Rows[0])
	}
	return cells
}

func TestTheLastMoveAndTheWinningLineDifferInShape(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe"), topRow[:3]...)
		older, last := c.Control(board, "1,1"), c.Control(board, "2,1")
		if older.Emoji.Name == last.Emoji.Name || older.Style == last.Style || !older.Disabled || !last.Disabled {
			t.Errorf("want two disabled cells of different shape and colour, got %+v and %+v", older, last)
		}
		for _, cell := range c.Play(board, topRow[3:]...).Rows[0] {
			if cell.Emoji.Name != "❎" || cell.Style == last.Style {
				t.Errorf("a cell of the winning line shows %s", cell.Emoji.Name)
			}
		}
	})
}

func TestAFinishedFiveRowBoardIsDrawnToMakeRoomForRematch(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe", append(size(5, 5), sandbox.Int("win", 3))...), topRow...)
		c.Says(board, "❎❎❎⬜⬜", chattest.Wins(c.A))
		c.Says(c.Click(c.B, board, "Rematch"), "challenges")
	})
}

func TestAMembersNameCannotBendABoard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.A = c.AddMember("`*_||")
		board := c.Duel("tictactoe", size(12, 12)...)
		if strings.Contains(board.Content, "||") || drawnCells(t, board) != 144 {
			t.Errorf("the board is bent:\n%s", board.Content)
		}
	})
}
