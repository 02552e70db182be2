package bot_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// withDot is tic-tac-toe with one icon, in its note and on every button.
func withDot(shade uint8) arcade.List {
	dot := &render.Icon{Name: "dot", Paint: func(picture *image.RGBA) { picture.Pix[3] = shade }}
	original := builtin.Games().Find("tictactoe")
	game := *original
	game.Icons, game.Key = []*render.Icon{dot}, nil
	game.View = func(state games.State) arcade.View {
		buttons := original.View(state).Buttons
		for _, row := range buttons {
			for x := range row {
				row[x].Emoji, row[x].Icon = "🔵", dot
			}
		}
		return arcade.View{Title: phrase.Literal("Dots"), Note: phrase.Icon("dot", "🔵"), Buttons: buttons}
	}
	return arcade.List{&game}
}

func inClubWithEmoji(t *testing.T, test func(t *testing.T, c *club)) {
	t.Helper()
	inClosedClubAt(t, sandbox.Config{AppEmoji: true}, func(t *testing.T, c *club) {
		c.config.Games = withDot(1)
		test(t, c)
	})
}

// showsDot checks that a board has the emoji with an id or, for "", Unicode.
func (c *club) showsDot(board sandbox.Message, id string) {
	c.t.Helper()
	want := "<:dot:" + id + ">"
	if id == "" {
		want = "🔵"
	}
	c.Says(board, want)
	if got := board.Rows[0][0].Emoji.ID; got != id {
		c.t.Fatalf("a button has the emoji %q, want %q", got, id)
	}
}

func TestIconsAreUploadedOnceAndAgainIfTheArtChanges(t *testing.T) {
	inClubWithEmoji(t, func(t *testing.T, c *club) {
		c.AddAppEmoji("dot") // The owner's own.
		c.start()
		board := c.Duel("tictactoe")
		c.showsDot(board, c.AppEmojis()[1].ID)
		c.restart()
		pass(11 * time.Minute)
		if uploads := slices.DeleteFunc(c.Requests(), func(r sandbox.Request) bool { return !r.IsEmojiUpload() }); len(uploads) != 1 {
			t.Fatalf("%d uploads, want 1", len(uploads))
		}
		c.config.Games = withDot(2)
		c.restart()
		if all := c.AppEmojis(); len(all) != 3 {
			t.Fatalf("%d emoji, want the owner's, the old and the new", len(all))
		}
		c.showsDot(c.Duel("tictactoe"), c.AppEmojis()[2].ID)
	})
}

func TestAnUploadWhoseAnswerIsLostStillCounts(t *testing.T) {
	inClubWithEmoji(t, func(_ *testing.T, c *club) {
		// A replica that loses a race sees the same: a failure, and then the emoji in the list.
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsEmojiUpload, Code: sandbox.CodeInvalidFormBody, AfterApplying: true})
		c.start()
		c.showsDot(c.Duel("tictactoe"), c.AppEmojis()[0].ID)
	})
}

func TestUnicodeServesUntilIconsAreUploaded(t *testing.T) {
	for name, fault := range map[string]sandbox.Fault{"slow": {Hang: true}, "down": {Status: 503}, "refused": {Code: sandbox.CodeTooManyEmojis}} {
		t.Run(name, func(t *testing.T) {
			inClubWithEmoji(t, func(_ *testing.T, c *club) {
				fault.Match, fault.Times = sandbox.Request.IsEmojiUpload, sandbox.Forever
				c.Inject(fault)
				c.start()
				c.showsDot(c.Duel("tictactoe"), "")
				c.ClearFaults()
				pass(61 * time.Minute)
				c.showsDot(c.Duel("tictactoe"), c.AppEmojis()[0].ID)
			})
		})
	}
}

func TestAGameGoesOnWhenDiscordLosesAnEmoji(t *testing.T) {
	inClubWithEmoji(t, func(t *testing.T, c *club) {
		c.start()
		board := c.Duel("tictactoe")
		c.DeleteAppEmoji(c.AppEmojis()[0].ID)
		c.showsDot(c.Play(board, "1,1"), "")
		if sent := c.requestsDuring(func() { c.showsDot(c.Play(board, "2,2"), "") }); len(sent) != 1 {
			t.Errorf("the next move took %d requests", len(sent))
		}
		pass(61 * time.Minute)
		c.showsDot(c.Duel("tictactoe"), c.AppEmojis()[0].ID)
	})
}

func TestEveryBuiltInGameShowsItsIcons(t *testing.T) {
	inClubWithEmoji(t, func(t *testing.T, c *club) {
		c.config.Games = builtin.Games()
		c.start()
		pass(time.Minute)
		c.Says(c.Run(c.A, "frogger"), "<:safe_frog_up:", "<:cab:", "<:road:")
		for _, game := range c.config.Games {
			if page := c.Run(c.A, "help", sandbox.String("topic", game.Name)); len(game.Icons) > 0 && len(game.Key) > 0 && !strings.Contains(page.Content, "<:") {
				t.Errorf("the key of %s has no icon:\n%s", game.Name, page.Content)
			}
		}
	})
}
