package playground_test

import (
	"fmt"
	"testing"
)

const (
	columnMenu = anyMessage + ` select[aria-label^="Column"]`
	rowMenu    = anyMessage + ` select[aria-label^="Row"]`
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
	for turn, cell := range []string{"1,1", "1,2", "2,1", "2,2"} {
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

// menusShow waits for a board's menus to show a column and a row, where "" is none.
func (p *tab) menusShow(column, row string) {
	p.t.Helper()
	p.until(`[%s, %s].map(menu => menu.selectedIndex ? menu.value : "").join() === %q`,
		visible(columnMenu, ""), visible(rowMenu, ""), column+","+row)
}

func TestBrowserMenusShowTheBotsValuesInTwoTabs(t *testing.T) {
	blue, green := openPair(t)
	players := beginDuel(blue, green, "/tictactoe width:7 win:3")
	for turn, cell := range []struct{ x, y string }{{"2", "2"}, {"2", "5"}, {"3", "2"}, {"3", "5"}, {"4", "2"}} {
		mover := players[turn%2]
		mover.see(anyMessage, mover.member+" to move")
		mover.choose(columnMenu, cell.x)
		for _, page := range players {
			page.menusShow(cell.x, "")
		}
		mover.choose(rowMenu, cell.y)
		for _, page := range players {
			page.see(anyMessage, fmt.Sprintf("Last move: x %s, y %s", cell.x, cell.y))
			page.menusShow("", "")
		}
	}
	players[1].see(anyMessage, players[0].member+" wins!")
}

func TestBrowserTakesBackARefusedPick(t *testing.T) {
	blue, green := openPair(t)
	waiting := beginDuel(blue, green, "/tictactoe width:7")[1]
	waiting.see(anyMessage, " to move")
	waiting.choose(columnMenu, "4")
	waiting.see(privateMessage, "")
	waiting.menusShow("", "")
}
