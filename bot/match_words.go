package bot

import (
	"fmt"
	"strings"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// Screen readers and searches rely on two things in these lines: the last
// mention is the member to move or the winner, and "wins" means the match is won.

func heading(match *session.Match, view arcade.View) string {
	text := "**" + plain(view.Title.String()) + "**"
	if match.InTournament() {
		text += " · " + match.Fixture.Caption
	}
	if match.Rules.Daily != "" {
		text += " · daily for " + match.Rules.Daily
	}
	if match.Rules.Level != "" {
		text += " · level: " + match.Rules.Level
	}
	if match.Rules.BestOf > 1 {
		text += fmt.Sprintf(" · best of %d", match.Rules.BestOf)
	}
	if round := match.State.Current().Number; match.Began() && (round > 1 || match.Rules.BestOf > 1) {
		wins := match.State.Wins()
		text += fmt.Sprintf(" · round %d · score %d–%d", round, wins[games.First], wins[games.Second])
	}
	return text
}

func terms(rules store.Rules) string {
	if clock := rules.Clock; clock >= 2*time.Minute && clock%time.Minute == 0 {
		return fmt.Sprintf("%.0f minutes a turn", clock.Minutes())
	}
	return fmt.Sprintf("%.0f seconds a turn", rules.Clock.Seconds())
}

func lineUp(match *session.Match, round games.Round, view arcade.View) string {
	var sides [2]string
	for _, seat := range bothSeats {
		sides[seat] = mention(match.Member(seat)) + " " + plain(view.Side(round.Side(seat)).String())
	}
	return sides[games.First] + " vs " + sides[games.Second]
}

func roundResult(match *session.Match, round games.Round) string {
	if outcome := round.Outcome(); outcome.Won {
		return fmt.Sprintf("Round %d went to %s:", round.Number, mention(match.Member(outcome.Winner)))
	}
	return fmt.Sprintf("Round %d was a draw:", round.Number)
}

func challengeStatus(match *session.Match) string {
	challenger, target := mention(match.Member(match.Challenger)), match.Member(match.Challenger.Other())
	switch {
	case match.Ending == store.Declined:
		return fmt.Sprintf("%s declined the challenge from %s.", mention(target), challenger)
	case match.Ending == store.Withdrawn:
		return fmt.Sprintf("%s withdrew the challenge.", challenger)
	case match.Ending == store.Expired:
		return fmt.Sprintf("The challenge from %s expired unanswered.", challenger)
	case target == "":
		return fmt.Sprintf("%s challenges anyone. The challenge expires %s.", challenger, countdown(match.Deadline))
	default:
		return fmt.Sprintf("%s challenges %s. The challenge expires %s.", challenger, mention(target), countdown(match.Deadline))
	}
}

func gameStatus(match *session.Match, view arcade.View) string {
	if match.Phase == store.Finished {
		return result(match)
	}
	if match.ComputerToMove() {
		return mention(match.Member(match.Challenger.Other())) + " is thinking…"
	}
	var waiting []string
	for _, seat := range match.ToMove() {
		waiting = append(waiting, mention(match.Member(seat)))
	}
	text := strings.Join(waiting, " and ") + " to move"
	if len(view.Pickers) > 0 {
		text += ", with both menus or `/move`"
	}
	if match.Phase == store.Paused || match.Phase == store.Held {
		return text + ". The clock is paused."
	}
	return text + ". Time runs out " + countdown(match.Deadline) + "."
}

// remark is the computer's last word on a match.
func remark(match *session.Match) string {
	if match.Phase != store.Finished || match.Rules.Level == "" || match.Kind.Opponent.Remark == nil {
		return ""
	}
	return plain(match.Kind.Opponent.Remark(match.Position()).String())
}

func result(match *session.Match) string {
	loser := match.Member(games.First)
	if loser == match.Winner {
		loser = match.Member(games.Second)
	}
	victory := "🏆 " + mention(match.Winner) + " wins!"
	switch {
	case match.Ending == store.Abandoned:
		return "This game was abandoned, with no result."
	case match.Ending == store.CalledOff && match.Winner != "":
		return "This match was settled by a withdrawal or by the host. " + victory
	case match.Ending == store.CalledOff:
		return "This match was called off. The standings have its result, if it has one."
	case match.Ending == store.Resigned:
		return mention(loser) + " resigned. " + victory
	case match.Ending == store.OutOfTime && match.Winner == "":
		return "Both players ran out of time, so there is no result."
	case match.Ending == store.OutOfTime:
		return mention(loser) + " ran out of time. " + victory
	case match.Winner == "":
		return "It is a draw."
	default:
		return victory
	}
}
