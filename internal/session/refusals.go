package session

import (
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/store"
)

// What a member is told when a click changes nothing.
const (
	ErrOver            games.Refusal = "This game is over. Start another with /tictactoe or /frogger, or see /help for all the games."
	ErrNoGame          games.Refusal = "You have no game in this channel. Start one with /tictactoe, or see /help for all the games."
	ErrNotYours        games.Refusal = "This game belongs to someone else. See /help for how to start your own."
	ErrNotAccepted     games.Refusal = "Your challenge has not been accepted yet. Wait for an answer, or withdraw it with /resign."
	ErrNotChallenged   games.Refusal = "This challenge is for someone else. Make your own with /tictactoe, or see /help for all the games."
	ErrAccepted        games.Refusal = "This challenge has been accepted already. Play on its board if it is yours, or make your own."
	ErrOwnChallenge    games.Refusal = "You cannot accept your own challenge. Wait for an opponent, or press Decline to withdraw it."
	ErrOpenChallenge   games.Refusal = "This challenge is open to anyone, so only its maker can withdraw it. Press Accept to play, or let it be."
	ErrSelfChallenge   games.Refusal = "You cannot challenge yourself. Pick another member, or leave the opponent out so that anyone may accept."
	ErrRepeated        games.Refusal = "Your earlier press counted, so this one was not played. Look at the game again before you move."
	ErrDoubleClick     games.Refusal = "That came a moment after your last press, which changed the buttons, so it was not played. Press again if you meant it."
	errNoAdvice        games.Refusal = "You have a rated game of this kind going, so analysis and my strongest level have to wait. Finish that game first."
	errUnplayable      games.Refusal = "I no longer have the rules of that game. See /help for the ones I do."
	errNoSuchControl   games.Refusal = "This game has no such move. Use the buttons or menus on its message."
	ErrNothingFinished games.Refusal = "You have not finished a game here that has moves to show. Play one first: /help lists them."
	errNoSuchFinished  games.Refusal = "No finished game here has that id. It is on the game's final board, after the word Game."
	errHeld            games.Refusal = "The tournament is paused. Your clock is stopped until its host resumes it."
	errNoTournament    games.Refusal = "There is no tournament in this channel. Open one with /tournament create."
	errOneTournament   games.Refusal = "This channel has a tournament already. Let it finish, end it with /tournament cancel, or use another channel."
	errNotHost         games.Refusal = "Only the tournament's creator, or a member with Manage Server, can do that. Ask one of them."
	ErrStillPlaying    games.Refusal = "This game is still going. Finish it before a rematch."
)

// ErrDuplicate says that a click was delivered twice. The first copy answers it.
var ErrDuplicate = errors.New("the click has been handled already")

// ErrMayExist marks a failure to start a game whose commit may have landed all the
// same. The ticker would then draw the game over the click's answer.
var ErrMayExist = errors.New("the game may have been stored")

var errTooMany = games.Refusal(fmt.Sprintf(
	"A member can have at most %d games open at once. Finish or /resign one first.", store.MaxOpenMatches))

// BusyError says that the member already has a match in the channel.
type BusyError struct{ Match *store.Match }

func (e BusyError) Error() string { return fmt.Sprintf("the member is in match %s", e.Match.ID) }
