package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/phrase"
)

// lobbyOf has the first of some members open a lobby, and the rest join it.
func (c *club) lobbyOf(members []sandbox.Member) sandbox.Message {
	c.t.Helper()
	lobby := c.Run(members[0], "high-card")
	for _, member := range members[1:] {
		lobby = c.Click(member, lobby, "Join")
		c.Says(lobby)
	}
	return lobby
}

func TestFourPlayFromPrivateHandsThatNoOneElseSees(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 4, Max: 4}), func(t *testing.T, c *club) {
		players, outsider := []sandbox.Member{c.A, c.B, c.C, c.AddMember("D")}, c.AddMember("E")
		changes, unsubscribe := c.Subscribe(1000)
		board := c.lobbyOf(players)
		c.Whispers(c.Click(outsider, board, "My hand"), outsider, "someone else")

		var hands []sandbox.Message
		for _, player := range players {
			hands = append(hands, c.Click(player, board, "My hand"))
		}
		c.Whispers(c.Click(c.B, hands[1], "low"), c.B, "not your turn")
		for seat, player := range players {
			c.Eventually(board, chattest.ToMove(player))
			c.Whispers(c.Click(player, hands[seat], "Refresh"), player, fmt.Sprint(hand(games.Seat(seat))), chattest.ToMove(player))
			c.Whispers(c.Click(player, hands[seat], "high"), player, "You hold")
			c.restart()
		}
		c.Eventually(board, chattest.Wins(players[3]))
		c.Says(c.Run(c.A, "replay"), " and "+chattest.Mention(players[3]))

		unsubscribe()
		shown := 0
		for change := range changes {
			for seat, player := range players {
				for _, card := range hand(games.Seat(seat)) {
					if !regexp.MustCompile(fmt.Sprintf(`\b%d\b`, card)).MatchString(fmt.Sprint(change.Message.Text(), change.Message.Rows)) {
						continue
					}
					if shown++; change.Message.PrivateTo != player.ID {
						t.Errorf("%s's card shows to others in:\n%s", player.Name, change.Message.Text())
					}
				}
			}
		}
		if shown == 0 {
			t.Error("no card was seen at all")
		}
	})
}

func TestALobbyIsJoinedLeftAndStartedEarly(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 2, Max: 6}), func(_ *testing.T, c *club) {
		lobby := c.Run(c.A, "high-card", seconds(30))
		c.Says(lobby, "Players, 1 of 6", "Waiting for 1 more player.")
		c.Click(c.B, lobby, "Join")
		c.Whispers(c.Run(c.B, "high-card"), c.B, "already waiting in a lobby")
		c.Whispers(c.Run(c.B, "resign"), c.B, "left the lobby")
		c.Click(c.C, lobby, "Join")
		c.Click(c.B, lobby, "Join")
		c.Whispers(c.Click(c.B, lobby, "Start"), c.B, "Only the member who opened")
		c.Says(c.Click(c.A, lobby, "Start"), chattest.ToMove(c.A))

		pass(31 * time.Second)
		c.Says(c.Now(lobby), chattest.Mention(c.A)+" (out)", chattest.ToMove(c.C))
		c.Says(c.Run(c.A, "high-card"), "Players, 1 of 6")
		c.Run(c.C, "resign")
		c.Says(c.Eventually(lobby, "Everyone else is out."), chattest.Wins(c.B))
		c.Says(c.Click(c.B, lobby, "Play again"), "Players, 1 of 6")
	})
}

// The stand-in fails the test if any message is past one of Discord's limits.
func TestAHundredSeatsFitInOneMessage(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 3, Max: arcade.MaxSeats}), func(_ *testing.T, c *club) {
		players := make([]sandbox.Member, arcade.MaxSeats)
		for i := range players {
			players[i] = c.AddMember("P")
		}
		board := c.lobbyOf(players[:99])
		pass(time.Minute)
		c.Says(c.Click(players[99], board, "Join"), "81 more")
		c.Whispers(c.Click(players[50], c.Run(players[50], "forget-me"), "Forget me"), players[50], "You are forgotten")
		for _, player := range slices.Delete(slices.Clone(players), 50, 51) {
			c.Click(player, c.Click(player, board, "My hand"), "low")
		}
		c.Eventually(board, chattest.Wins(players[99]))
		c.Says(c.Run(players[0], "replay"), "Replay")
	})
}

func TestASoloPuzzleStartsAtOnceAndHasHighScores(t *testing.T) {
	withGame(t, puzzle(), func(_ *testing.T, c *club) {
		board := c.Run(c.A, "countdown")
		c.Says(board, "7 left", "Take 2 or 3.", chattest.ToMove(c.A))
		c.Whispers(c.Click(c.B, board, "2"), c.B, "someone else")
		c.Play(board, "2", "2")
		pass(time.Hour)
		c.Whispers(c.Run(c.A, "move", sandbox.Int("x", 4)), c.A, "Take 2 or 3.")
		c.Whispers(c.Run(c.A, "move", sandbox.Int("x", 3)), c.A, "You played 3.")
		c.Says(c.Eventually(board, chattest.Wins(c.A)), "personal best")
		c.Says(c.Run(c.B, "leaderboard"), row(c.A)+"**10**")
		c.Says(c.Run(c.A, "replay"), "Replay: Countdown")
		c.Says(c.Click(c.A, c.Click(c.A, board, "Play again"), "Quit"), "quit with a score of 0")
	})
}

type slowCountdown struct{ countdown }

type slowCountdownState struct{ countdownState }

func (slowCountdown) Start(uint64) (games.State, error) { return slowCountdownState{7}, nil }

func (slowCountdownState) Play(games.Seat, games.Move) (games.State, error) {
	time.Sleep(2 * time.Second)
	return nil, games.Refusal("On reflection, no.")
}

func TestASlowPressIsDeferredAndItsRefusalStaysPrivate(t *testing.T) {
	game, view := puzzle(), puzzle().View
	game.New = func(arcade.Setup) (games.Game, error) { return slowCountdown{}, nil }
	game.View = arcade.Typed(func(s slowCountdownState) arcade.View { return view(s.countdownState) })
	withGame(t, game, func(t *testing.T, c *club) {
		press, err := c.Tap(c.A, c.Run(c.A, "countdown"), "2")
		if answer := c.Answer(press, err); answer.Type != sandbox.DeferredUpdate {
			t.Fatalf("answered with type %d after %v, want a deferral", answer.Type, answer.After)
		}
		pass(5 * time.Second)
		c.Whispers(press.Messages()[0], c.A, "On reflection")
	})
}

func TestAGameThatCannotWorkIsRefusedAtStartByName(t *testing.T) {
	for cause, spoil := range map[string]func(*arcade.Definition){
		"no seats":      func(game *arcade.Definition) { game.Seats = arcade.Seats{} },
		"a game's name": func(game *arcade.Definition) { game.Name = "frogger" },
		"a host's name": func(game *arcade.Definition) { game.Name = "resign" },
		"too many buttons": func(game *arcade.Definition) {
			game.View = func(games.State) arcade.View {
				return arcade.View{Title: phrase.Literal("Tall"), Buttons: slices.Repeat(puzzle().View(countdownState(7)).Buttons, 6)}
			}
		},
	} {
		inClosedClub(t, func(t *testing.T, c *club) {
			game := puzzle()
			spoil(game)
			c.config.Games = append(builtin.Games(), game)
			if err := bot.Run(t.Context(), c.config); err == nil || !strings.Contains(err.Error(), strconv.Quote(game.Name)) {
				t.Errorf("%s: got %v, want an error that names %s", cause, err, game.Name)
			}
		})
	}
}
