package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// Screen readers and searches rely on two things in these lines: the last
// mention is the member to move or the winner, and "wins" means the match is won.

func status(match *session.Match, view arcade.View) phrase.Phrase {
	if match.Phase == store.Finished {
		return result(match)
	}
	if match.ComputerToMove() {
		return locale.Say("match.thinking", words.Member("player", match.Member(match.Challenger.Other())))
	}
	waiting := words.Each(match.ToMove(), func(seat games.Seat) phrase.Phrase { return words.Mention(match.Member(seat)) })
	players := phrase.With("players", words.And(waiting...))
	toMove := locale.Say("match.to-move", players)
	if len(view.Pickers) > 0 {
		toMove = locale.Say("match.to-pick", players)
	}
	if match.Phase == store.Paused || match.Phase == store.Held {
		return words.Sentences(toMove, locale.Say("match.clock-paused"))
	}
	return words.Sentences(toMove, locale.Say("match.deadline", words.Countdown("when", match.Deadline)))
}

// remark is the computer's last word on a match.
func remark(match *session.Match) phrase.Phrase {
	if match.Phase != store.Finished || match.Rules.Level == "" || match.Kind.Opponent.Remark == nil {
		return phrase.Phrase{}
	}
	return match.Kind.Opponent.Remark(match.Position())
}

func result(match *session.Match) phrase.Phrase {
	loser := match.Member(games.First)
	if loser == match.Winner {
		loser = match.Member(games.Second)
	}
	victory := wins(match.Winner)
	switch {
	case match.Ending == store.Abandoned:
		return locale.Say("match.abandoned")
	case match.Ending == store.CalledOff && match.Winner != "":
		return words.Sentences(locale.Say("match.settled"), victory)
	case match.Ending == store.CalledOff:
		return locale.Say("match.called-off")
	case match.Ending == store.Resigned:
		return words.Sentences(locale.Say("match.resigned", words.Member("player", loser)), victory)
	case match.Ending == store.OutOfTime && match.Winner == "":
		return locale.Say("match.both-out-of-time")
	case match.Ending == store.OutOfTime:
		return words.Sentences(locale.Say("match.out-of-time", words.Member("player", loser)), victory)
	case match.Winner == "":
		return locale.Say("match.drawn")
	default:
		return victory
	}
}

func wins(winner ids.Member) phrase.Phrase {
	return locale.Say("match.wins", words.Member("winner", winner))
}

// verdict is what a finished match meant for the club's tables.
func verdict(match *session.Match) phrase.Phrase {
	if match.Phase != store.Finished {
		return phrase.Phrase{}
	}
	var text phrase.Phrase
	switch v := match.Verdict; {
	case v.Rated:
		changes := words.Each(seats(match), func(seat games.Seat) phrase.Phrase {
			return locale.Say("verdict.change",
				words.Member("player", match.Member(seat)), phrase.Number("before", v.Before[seat]), phrase.With("after", Rating(v.After[seat], v.Provisional[seat])))
		})
		text = locale.Say("verdict.rated", phrase.With("changes", words.Facts(changes...)))
	case v.Unrated != "":
		text = locale.Say("verdict.unrated", phrase.Text("why", v.Unrated))
	case v.PersonalBest:
		text = locale.Say("verdict.personal-best")
	}
	return words.Lines(text, words.Small(GameID(match.ID)))
}

// GameID is the id by which a member can name a finished game.
func GameID(id ids.Match) phrase.Phrase { return locale.Say("match.id", phrase.Text("id", string(id))) }
