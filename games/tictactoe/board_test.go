package tictactoe

import "testing"

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func wantBoard(t *testing.T, board *Board, text string, gameState int) {
	t.Helper()
	if board.String() != text || board.GameState() != gameState {
		t.Errorf("got game state %d on\n%v\nwant %d on\n%s", board.GameState(), board, gameState, text)
	}
}

func TestBoardSymbols(t *testing.T) {
	board, err := NewBoard(3, 3, Symbols{Empty: '_', O: '○'})
	must(t, err)
	must(t, board.SetSpace(3, 1, X), board.SetSpace(1, 2, O))
	wantBoard(t, board, "_ _ X\n○ _ _\n_ _ _", 0)
	if board.EmptySymbol() != '_' || board.GetSpace(0, 1) != '_' || board.GetSpace(1, 99) != '_' {
		t.Error("off the board is not the empty symbol")
	}
	must(t, board.SetPlayerSymbols('a', 'b'), board.SetAll(O))
	if x, o := board.PlayerSymbols(); x != 'a' || o != 'b' {
		t.Errorf("symbols %c and %c", x, o)
	}
	wantBoard(t, board, "b b b\nb b b\nb b b", 2)
	board.ResetAll()
	wantBoard(t, board, "_ _ _\n_ _ _\n_ _ _", 0)
}

func TestResizeKeepsOnlyTheCellsThatFit(t *testing.T) {
	board, err := NewBoard(4, 4, Symbols{})
	must(t, err)
	must(t, board.SetAll(X), board.SetWinLength(3), board.SetWidth(3), board.SetHeight(3), board.SetWidth(4), board.SetHeight(4))
	wantBoard(t, board, "X X X .\nX X X .\nX X X .\n. . . .", 1)
	must(t, board.SetWinLength(4))
	wantBoard(t, board, "X X X .\nX X X .\nX X X .\n. . . .", 0)
}

func TestARefusedChangeLeavesTheBoardAlone(t *testing.T) {
	board := after(t, Game{5, 3, 5}, "5,1 2,2").Board()
	before := *board
	wantRefusal(t, board.SetWidth(4), "A line of 5 does not fit")
	wantRefusal(t, board.SetWidth(0), "width of 0")
	wantRefusal(t, board.SetHeight(20), "height of 20")
	wantRefusal(t, board.SetWinLength(6), "does not fit")
	wantRefusal(t, board.SetSpace(1, 4, X), "y from 1 to 3")
	wantRefusal(t, board.SetSpace(1, 1, 3), "cannot hold")
	wantRefusal(t, board.SetAll(3), "cannot hold")
	wantRefusal(t, board.SetPlayerSymbols('.', 'O'), "the same")
	wantRefusal(t, board.SetPlayerSymbols('\n', 'O'), "U+000A")
	if *board != before {
		t.Errorf("the board became\n%v", board)
	}
	_, err := NewBoard(3, 3, Symbols{X: 'O'})
	wantRefusal(t, err, "the same")
	_, err = NewBoard(2, 3, Symbols{})
	wantRefusal(t, err, "width of 2")
}
