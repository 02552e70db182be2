package bot_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/phrase"
)

var (
	// notWords is code, Discord's markup, links, commands and the ids of games.
	notWords = regexp.MustCompile("(?s)```.*?```|`[^`]*`|<[^<> ]+>|https://\\S+|/[a-z][a-z4-]+|Gámé \\w+|gámé \\w+")
	aWord    = regexp.MustCompile(`[\pL\d-]+`)
	// english is a word that has a vowel, and no accent on it.
	english = regexp.MustCompile(`(?i)^[a-z\d-]*[aeiouy][a-z\d-]*$`)
)

// inPseudoClub runs a test whose members all read [phrase.Pseudo]. It fails if the bot sends any word that has
// no key, other than a game's command or the given names. The stand-in fails it if a message is too long.
func inPseudoClub(t *testing.T, test func(c *club), names ...string) {
	t.Helper()
	names = slices.Concat(names, builtin.Games().Names(), []string{"rps", "A", "O", "x", "y", "UTC"})
	inClub(t, func(t *testing.T, c *club) {
		c.A, c.B, c.C = c.pseudoMember("A"), c.pseudoMember("B"), c.pseudoMember("C", sandbox.ManagesServer)
		var texts []string
		for _, request := range c.requestsDuring(func() { test(c); pass(5 * time.Second) }) {
			var sent shown
			if json.Unmarshal(request.Body, &sent) == nil {
				texts = append(texts, sent.texts()...)
			}
		}
		if !strings.Contains(strings.Join(texts, ""), "⟦") {
			t.Fatal("nothing was said in the pseudo-language")
		}
		for _, text := range texts {
			for _, word := range aWord.FindAllString(notWords.ReplaceAllString(text, " "), -1) {
				if english.MatchString(word) && !slices.Contains(names, word) {
					t.Errorf("%q has no key in:\n%s", word, text)
					break
				}
			}
		}
	})
}

// shown is the parts of a request's body that a member reads.
type shown struct {
	Content, Label, Description string
	Data                        *shown
	Components, Attachments     []shown
}

func (s shown) texts() []string {
	texts := []string{s.Content, s.Label, s.Description}
	if s.Data != nil {
		texts = append(texts, s.Data.texts()...)
	}
	for _, part := range slices.Concat(s.Components, s.Attachments) {
		texts = append(texts, part.texts()...)
	}
	return texts
}

func (c *club) pseudoMember(name string, traits ...sandbox.Trait) sandbox.Member {
	member := c.AddMember(name, traits...)
	member.Locale = string(phrase.Pseudo)
	return member
}

// pseudo is one of the host's sentences that has no placeholders.
func pseudo(key string) string { return phrase.Reader{Language: phrase.Pseudo}.Word(locale.Say(key)) }

// pressPseudo waits, so that the press is not taken for a double click.
func (c *club) pressPseudo(member sandbox.Member, message sandbox.Message, button string) sandbox.Message {
	c.t.Helper()
	pass(time.Second)
	return c.Click(member, message, pseudo("button."+button))
}

func (c *club) pseudoDuel(game string, options ...sandbox.Option) sandbox.Message {
	c.t.Helper()
	return c.pressPseudo(c.B, c.Run(c.A, game, append(options, sandbox.User("opponent", c.B))...), "accept")
}

func TestADuelInThePseudoLanguage(t *testing.T) {
	inPseudoClub(t, func(c *club) {
		board := c.Play(c.pseudoDuel("tictactoe", sandbox.Int("best-of", 3)), topRow...)
		c.Says(c.Play(board, topRow[:2]...), "róúnd 2")
		c.Run(c.A, "resign")
		c.pressPseudo(c.A, board, "rematch")
		c.Run(c.A, "resign")
		for _, command := range []string{"analyze", "replay", "stats", "leaderboard"} {
			c.Run(c.A, command)
			pass(5 * time.Second)
		}

		throw := c.pseudoDuel("rps-duel")
		c.Click(c.A, throw, "rock")
		c.Says(c.Click(c.B, throw, "paper"), "béáts")
		c.Says(c.Run(c.A, "connect4", sandbox.String("level", "easy")), "éásý")
		c.Run(c.A, "resign")
		c.Run(c.A, "rps", sandbox.String("move", "rock"))
	})
}

// With no picture allowed, this is the longest board.
func TestTheLargestBoardInThePseudoLanguage(t *testing.T) {
	inPseudoClub(t, func(c *club) {
		c.Chat = c.In(sandbox.ChannelOptions{AppPermissions: sandbox.ViewChannel | sandbox.SendMessages})
		board := c.pseudoDuel("tictactoe", sandbox.Int("width", 19), sandbox.Int("win", 3), sandbox.Int("best-of", 3))
		for move := range 6 {
			c.Move(c.LastMentioned(c.Now(board)), 1+move/2, 1+move%2)
			pass(2 * time.Second)
		}
		c.Says(c.Now(board), "róúnd 2")
	})
}

func TestARunInThePseudoLanguage(t *testing.T) {
	inPseudoClub(t, func(c *club) {
		for _, game := range []string{"frogger", "goblins"} {
			for _, style := range []string{"emoji", "ascii", "text"} {
				run := c.Run(c.A, game, sandbox.String("style", style))
				c.Click(c.A, run, "wait")
				pass(1500 * time.Millisecond)
				c.Click(c.A, run, pseudo("button.key"))
				c.Says(c.pressPseudo(c.A, run, "quit"), "Gámé óvér")
			}
		}
		c.pressPseudo(c.A, c.Run(c.A, "daily"), "quit")
		c.Run(c.B, "daily", sandbox.String("show", "table"))
		c.Run(c.B, "leaderboard", sandbox.String("game", "frogger"))
		c.Run(c.A, "stats")
	})
}

func TestAFullPartyInThePseudoLanguage(t *testing.T) {
	for game, players := range map[string]int{"rps": 25, "frogger": 8, "goblins": 6} {
		inPseudoClub(t, func(c *club) {
			board, members := c.Run(c.A, "party", sandbox.String("game", game)), []sandbox.Member{c.A}
			for len(members) < players {
				members = append(members, c.pseudoMember("G"))
				c.pressPseudo(members[len(members)-1], board, "join")
			}
			if game != "rps" { // It was full, so it has started.
				pass(10 * time.Second)
				c.pressPseudo(c.A, board, "key")
				for _, member := range members[1:] {
					c.Run(member, "resign")
				}
				return
			}
			c.pressPseudo(c.A, board, "start")
			for round := range 5 {
				pass(2 * time.Second)
				for i, member := range members {
					c.Click(member, board, c.Now(board).Rows[0][i*round%3].Label)
				}
			}
			c.pressPseudo(c.A, board, "my-place")
			c.Eventually(board, "🏆")
		})
	}
}

func TestATournamentInThePseudoLanguage(t *testing.T) {
	for _, format := range []string{"swiss", "knockout", "round-robin"} {
		inPseudoClub(t, func(c *club) {
			c.Run(c.C, "club settings", sandbox.String("announcements", "here"), sandbox.String("style", "emoji"))
			standings := c.Run(c.C, "tournament create", sandbox.String("format", format))
			c.pressPseudo(c.A, standings, "join")
			c.pressPseudo(c.B, standings, "join")
			for _, order := range []string{"start", "pause", "resume"} {
				c.Run(c.C, "tournament "+order)
				pass(2 * time.Second)
			}
			c.pressPseudo(c.A, standings, "tie-breaks")
			c.Play(c.awaitMessage("Róúnd 1, táblé 1"), topRow...)
			c.awaitMessage("Pódíúm")
			c.pressPseudo(c.C, c.Run(c.C, "club season"), "close-season")
			for _, command := range []string{"tournament standings", "champions", "points", "club log"} {
				c.Run(c.C, command)
			}
		}, "rock", "paper", "scissors") // The settings show the moves as a manager types them.
	}
}

func TestALeagueAndAnArcadeNightInThePseudoLanguage(t *testing.T) {
	for button, option := range map[string]sandbox.Option{"my-matches": sandbox.String("format", "league"), "play": sandbox.String("game", "frogger")} {
		inPseudoClub(t, func(c *club) {
			standings := c.Run(c.C, "tournament create", option)
			c.pressPseudo(c.A, standings, "join")
			c.pressPseudo(c.B, standings, "join")
			c.Run(c.C, "tournament start")
			pass(2 * time.Second)
			c.pressPseudo(c.A, standings, button)
			c.pressPseudo(c.B, standings, "leave")
			c.Run(c.C, "tournament cancel")
		})
	}
}

func TestEveryHelpTopicInThePseudoLanguage(t *testing.T) {
	inPseudoClub(t, func(c *club) {
		topics := append(builtin.Games().Names(), "", "duels", "runs", "ratings", "commands")
		for _, command := range c.Commands("") {
			topics = append(topics, command.Name)
		}
		for _, topic := range topics {
			pass(time.Second)
			c.Whispers(c.Run(c.A, "help", sandbox.String("topic", topic+" ")), c.A, "⟦")
		}
	}, "Pig", "Latin", "game")
}

func TestRefusalsInThePseudoLanguage(t *testing.T) {
	inPseudoClub(t, func(c *club) {
		refused := func(answer sandbox.Message) {
			c.t.Helper()
			if answer.PrivateTo == "" || !strings.HasPrefix(answer.Content, "⟦") {
				c.t.Errorf("want a refusal, got:\n%s", answer.Text())
			}
		}
		for _, command := range []string{"resign", "replay", "analyze", "tournament start"} {
			refused(c.Run(c.A, command))
		}
		refused(c.Run(c.A, "tictactoe", sandbox.Int("win", 5), sandbox.Int("width", 3)))
		refused(c.Run(c.A, "tictactoe", sandbox.User("opponent", c.A)))
		refused(c.Run(c.A, "rps", sandbox.String("move", "99")))
		refused(c.Run(c.A, "vector calc", sandbox.String("expression", "(1, 2")))
		refused(c.Run(c.C, "club settings", sandbox.String("rps-moves", "p,7")))
		refused(c.Run(c.C, "club settings", sandbox.String("time-zone", "zzz")))
		refused(c.Run(c.C, "tournament create", sandbox.String("start", "25:00")))

		board := c.Play(c.pseudoDuel("tictactoe"), "1,1")
		mover, waiter := c.LastMentioned(board), c.A
		if mover == c.A {
			waiter = c.B
		}
		pass(time.Second)
		refused(c.Move(waiter, 2, 2))
		refused(c.Move(mover, 1, 1))
		refused(c.Move(mover, 9, 9))
		refused(c.Click(c.C, board, "2,2"))
		refused(c.Run(c.A, "frogger"))
		c.Run(c.A, "resign")
		refused(c.Click(c.A, board, "2,2"))
	})
}
