package playground_test

import (
	"fmt"
	"testing"
)

// beginDuel has green accept blue's challenge, and returns them in the order that they move.
func beginDuel(blue, green *tab, command string) [2]*tab {
	blue.t.Helper()
	blue.send(command + " @Green")
	green.point(gameButton, "Accept")
	green.see(anyMessage, " to move")
	green.outwaitDoubleClick()
	if green.read(visible(anyMessage, "Green to move")) != "undefined" {
		return [2]*tab{green, blue}
	}
	return [2]*tab{blue, green}
}

func TestBrowserPlaysADuelBetweenTwoTabs(t *testing.T) {
	blue, green := openPair(t)
	players := beginDuel(blue, green, "/tictactoe")
	for turn, cell := range []string{"1", "4", "2", "5"} {
		player := players[turn%2]
		player.see(anyMessage, player.member+" to move")
		player.point(gameButton, cell)
	}
	winner := players[0]
	winner.see(anyMessage, winner.member+" to move")
	winner.send("/move 3 1")
	blue.see(anyMessage, winner.member+" wins!")
	green.see(anyMessage, winner.member+" wins!")
}

func TestBrowserPlaysABigBoardInTwoTaps(t *testing.T) {
	blue, green := openPair(t)
	players := beginDuel(blue, green, "/tictactoe width:7 win:3")
	for turn, cell := range []struct{ x, y string }{{"2", "1"}, {"2", "5"}, {"3", "1"}, {"3", "5"}, {"4", "1"}} {
		mover := players[turn%2]
		mover.see(anyMessage, mover.member+" to move")
		mover.point(gameButton, cell.x)
		mover.see(anyMessage, "Column (x): "+cell.x)
		mover.point(gameButton, cell.y)
		for _, page := range players {
			page.see(anyMessage, fmt.Sprintf("Last move: x %s, y %s", cell.x, cell.y))
		}
	}
	players[1].see(anyMessage, players[0].member+" wins!")
}
