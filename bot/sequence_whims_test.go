package bot_test

import (
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// whims are what a member may take it into their head to do. Any may be refused.
var whims = []func(*sequence, sandbox.Member){
	(*sequence).pressAnything,
	(*sequence).startDuel,
	(*sequence).playOn,
	(*sequence).resign,
	(*sequence).throwGames,
	(*sequence).holdTournament,
	(*sequence).giveOrder,
	(*sequence).leaveTournament,
	(*sequence).forgetSelf,
	(*sequence).playDaily,
	(*sequence).idle,
}

// pressAnything favours new messages, but no old button is safe from it.
func (s *sequence) pressAnything(member sandbox.Member) {
	if messages := s.pressable(member); len(messages) > 0 {
		message := messages[len(messages)-1-s.chance.IntN(1+s.chance.IntN(len(messages)))]
		s.press(member, message, oneAmong(s.chance, enabledButtons(message)...))
	}
}

func (s *sequence) startDuel(member sandbox.Member) {
	opponent := s.anyoneBut(member)
	challenge := s.send(member, oneAmong(s.chance, "tictactoe", "rps-duel"), sandbox.User("opponent", opponent),
		sandbox.Int("clock", oneAmong(s.chance, 5, 120, 600)), sandbox.Int("best-of", oneAmong(s.chance, 1, 3)))
	if s.chance.IntN(4) > 0 {
		s.pressNamed(opponent, challenge, "Accept")
		s.playOn(member)
	}
}

// playOn has everyone whom a board is waiting for make a move.
func (s *sequence) playOn(sandbox.Member) {
	for _, board := range s.pressable(s.manager) {
		s.takeTurns(board)
	}
}

func (s *sequence) takeTurns(board sandbox.Message) {
	for _, member := range s.members {
		board, _ = s.Message(board.ID)
		waitingFor, _, live := strings.Cut(statusLine(board), " to move")
		if buttons := enabledButtons(board); live && len(buttons) > 0 && strings.Contains(waitingFor, member.ID) {
			s.press(member, board, oneAmong(s.chance, buttons...))
		}
	}
}

func (s *sequence) resign(member sandbox.Member) { s.send(member, "resign") }

// throwGames feeds one opponent wins.
func (s *sequence) throwGames(member sandbox.Member) {
	opponent := s.anyoneBut(member)
	for range 3 {
		board := s.send(member, "tictactoe", sandbox.User("opponent", opponent))
		if board.PrivateTo != "" {
			return
		}
		s.pressNamed(opponent, board, "Accept")
		s.takeTurns(board)
		s.takeTurns(board)
		s.resign(member)
	}
}

func (s *sequence) holdTournament(host sandbox.Member) {
	if s.chance.IntN(3) == 0 {
		s.startDuel(host) // For the tournament to interrupt.
	}
	s.send(host, "tournament create", sandbox.Int("clock", oneAmong(s.chance, 20, 60)),
		sandbox.String("game", oneAmong(s.chance, "tictactoe", "tictactoe", "rps-duel")),
		sandbox.String("format", oneAmong(s.chance, "swiss", "knockout", "round-robin")))
	for _, member := range s.members {
		if s.chance.IntN(5) > 0 {
			s.pressNamed(member, s.newest(showsTournament), "Join")
		}
	}
	if s.chance.IntN(5) > 0 {
		s.send(host, "tournament start")
		s.takeTurns(s.newest(s.isDuel))
	}
	if s.chance.IntN(2) > 0 {
		s.giveOrder(host)
	}
}

// giveOrder has one member after another try an order, until the host is found.
func (s *sequence) giveOrder(target sandbox.Member) {
	order := oneAmong(s.chance, "start", "pause", "resume", "cancel", "remove", "correct")
	options := map[string][]sandbox.Option{
		"remove": {sandbox.User("member", target)},
		"correct": {
			sandbox.Int("round", oneAmong(s.chance, 1, 1, 2)), sandbox.Int("table", 1),
			sandbox.String("result", oneAmong(s.chance, "first", "second", "draw", "neither")),
		},
	}
	for _, member := range append(slices.Clone(s.members), s.manager) {
		if s.tryOrder(member, order, options[order]...) {
			return
		}
	}
}

// tryOrder reports whether an order was obeyed, and notes which matches it stopped.
func (s *sequence) tryOrder(member sandbox.Member, order string, options ...sandbox.Option) bool {
	inPlay := s.duelsInPlay()
	if s.send(member, "tournament "+order, options...).PrivateTo != "" {
		return false
	}
	s.wait(5 * time.Second) // The boards take turns to be edited.
	for _, duel := range inPlay {
		switch {
		case duel.board.ChannelID != s.Channel.ID || !strings.Contains(duel.board.Content, ", table "):
		case order == "resume":
			duel.stoppedBy = ""
		case order == "pause" || duel.over():
			duel.stoppedBy = member.ID
		}
	}
	return true
}

func (s *sequence) leaveTournament(member sandbox.Member) {
	s.mostlyConfirm(member, s.pressNamed(member, s.newest(showsTournament), "Leave"))
}

func (s *sequence) forgetSelf(member sandbox.Member) {
	s.mostlyConfirm(member, s.send(member, "forget-me"))
}

// mostlyConfirm sometimes leaves a question open, for pressAnything to find later.
func (s *sequence) mostlyConfirm(member sandbox.Member, question sandbox.Message) {
	if buttons := enabledButtons(question); len(buttons) > 0 && s.chance.IntN(4) > 0 {
		s.press(member, question, buttons[0])
	}
}

func (s *sequence) playDaily(member sandbox.Member) {
	game := sandbox.String("game", oneAmong(s.chance, "frogger", "frogger", "goblins"))
	run := s.send(member, "daily", game, sandbox.String("mode", oneAmong(s.chance, "step", "step", "live")))
	if s.chance.IntN(2) > 0 {
		s.pressNamed(member, run, "Wait")
	}
	if s.chance.IntN(5) > 0 {
		s.pressNamed(member, run, "Quit")
	}
	if table := s.send(member, "daily", game, sandbox.String("show", "table")); strings.Count(table.Content, row(member)) > 1 {
		s.t.Errorf("%s is on the day's table twice:\n%s", member.Name, table.Content)
	}
}

func (s *sequence) idle(sandbox.Member) {
	const day = 24 * time.Hour
	if s.chance.IntN(6) > 0 {
		s.wait(oneAmong(s.chance, 5*time.Second, 30*time.Second, 2*time.Minute, 15*time.Minute))
	} else {
		s.wait(oneAmong(s.chance, day/2, day, day, 8*day))
	}
}

// newest finds the last public message of some sort that has anything to press.
func (s *sequence) newest(wanted func(sandbox.Message) bool) sandbox.Message {
	for _, message := range slices.Backward(s.pressable(s.manager)) {
		if wanted(message) {
			return message
		}
	}
	return sandbox.Message{}
}

func (s *sequence) isDuel(message sandbox.Message) bool { return s.duels[message.ID] != nil }

func showsTournament(message sandbox.Message) bool {
	return strings.HasPrefix(message.Content, "**Tournament")
}
