package bot_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestAnOldMessagesMenusStillPlay(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe", size(9, 9)...)
		match, _, _ := strings.Cut(c.Control(board, "4").CustomID, ":")
		pick := func(member sandbox.Member, part int, value string) sandbox.Message {
			pass(chattest.DoubleClick)
			menu := fmt.Sprintf("%s:pick:%d", match, part)
			showMenu(t, c, board, menu, value)
			return c.Answer(c.Select(member, board.ID, menu, value)).Message
		}
		pick(c.B, 0, "2")
		pass(chattest.DoubleClick)
		seen := c.Messages(c.Channel, c.B)
		c.Whispers(seen[len(seen)-1], c.B, "turn")
		pick(c.A, 0, "4")
		c.Says(c.Click(c.A, board, "6"), "x 4, y 6", chattest.ToMove(c.B))
		pick(c.B, 1, "7")
		c.Says(pick(c.B, 0, "3"), "x 3, y 7", chattest.ToMove(c.A))
	})
}

// showMenu gives a board a menu in place of its buttons, as the first release did.
func showMenu(t *testing.T, c *club, board sandbox.Message, id, value string) {
	t.Helper()
	body := fmt.Sprintf(`{"allowed_mentions":{"parse":[]},"components":[{"type":1,"components":[
		{"type":3,"custom_id":%q,"options":[{"label":%[2]q,"value":%[2]q}]}]}]}`, id, value)
	path := "/api/v10/channels/" + board.ChannelID + "/messages/" + board.ID
	edit := httptest.NewRequestWithContext(t.Context(), http.MethodPatch, path, strings.NewReader(body))
	edit.Header.Set("Authorization", "Bot "+c.Token())
	edit.Header.Set("Content-Type", "application/json")
	edit.Header.Set("User-Agent", "DiscordBot (https://github.com/clubcade/clubcade, 1)")
	answer := httptest.NewRecorder()
	c.ServeHTTP(answer, edit)
	if answer.Code != http.StatusOK {
		t.Fatalf("the menu was refused: %s", answer.Body)
	}
}
