package present

import (
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// Screen readers and searches rely on two things in these lines: the last
// mention is the member to move or the winner, and "wins" means the match is won.

// mostToMove is how many of the players to move a status line names.
const mostToMove = 5

func status(m *match.Match) phrase.Phrase {
	if m.Solo() {
		return soloStatus(m)
	}
	if m.Phase == match.Finished {
		return result(m)
	}
	if m.ComputerToMove() {
		return locale.Say("match.thinking", words.Member("player", m.Member(m.Opener.Other())))
	}
	waiting := words.Each(m.ToMove(), func(seat games.Seat) phrase.Phrase { return words.Mention(m.Member(seat)) })
	players := phrase.With("players", words.And(atMost(mostToMove, waiting)...))
	toMove := locale.Say("match.to-move", players)
	if m.Phase == match.Paused || m.Phase == match.Held {
		return words.Sentences(toMove, locale.Say("match.clock-paused"))
	}
	return words.Sentences(toMove, locale.Say("match.deadline", words.Countdown("when", m.Deadline)))
}

// remark is the computer's last word on a match.
func remark(m *match.Match) phrase.Phrase {
	if m.Phase != match.Finished || m.Rules.Level == "" || m.Definition.Opponent.Remark == nil {
		return phrase.Phrase{}
	}
	return m.Definition.Opponent.Remark(m.Position())
}

func result(m *match.Match) phrase.Phrase {
	loser := m.Member(games.First)
	if loser == m.Winner {
		loser = m.Member(games.Second)
	}
	victory := wins(m.Winner)
	switch {
	case m.Ending == match.Abandoned:
		return locale.Say("match.abandoned")
	case m.Ending == match.CalledOff && m.Winner != "":
		return words.Sentences(locale.Say("match.settled"), victory)
	case m.Ending == match.CalledOff:
		return locale.Say("match.called-off")
	case m.Rules.ForGroup() && m.Ending != match.PlayedOut && m.Winner == "":
		return locale.Say("match.all-out")
	case m.Rules.ForGroup() && m.Ending != match.PlayedOut:
		return words.Sentences(locale.Say("match.last-in"), victory)
	case m.Rules.ForGroup():
		return groupResult(m)
	case m.Ending == match.Resigned:
		return words.Sentences(locale.Say("match.resigned", words.Member("player", loser)), victory)
	case m.Ending == match.OutOfTime && m.Winner == "":
		return locale.Say("match.both-out-of-time")
	case m.Ending == match.OutOfTime:
		return words.Sentences(locale.Say("match.out-of-time", words.Member("player", loser)), victory)
	case m.Winner == "":
		return locale.Say("match.drawn")
	default:
		return victory
	}
}

func wins(winner ids.Member) phrase.Phrase {
	return locale.Say("match.wins", words.Member("winner", winner))
}

// verdict is what a finished match meant for the club's tables.
func verdict(m *match.Match) phrase.Phrase {
	if m.Phase != match.Finished {
		return phrase.Phrase{}
	}
	var text phrase.Phrase
	switch v := m.Verdict; {
	case v.Rated:
		changes := words.Each(m.Seats(), func(seat games.Seat) phrase.Phrase {
			return locale.Say("verdict.change",
				words.Member("player", m.Member(seat)), phrase.Number("before", v.Before[seat]), phrase.With("after", Rating(v.After[seat], v.Provisional[seat])))
		})
		text = locale.Say("verdict.rated", phrase.With("changes", words.Facts(changes...)))
		if v.Provisional[games.First] || v.Provisional[games.Second] {
			text = words.Lines(text, ProvisionalNote)
		}
	case v.Unrated != "":
		text = locale.Say("verdict.unrated", phrase.With("why", club.WhyUnrated(v.Unrated)))
	case v.PersonalBest:
		text = locale.Say("verdict.personal-best")
	}
	return words.Lines(text, words.Small(GameID(m.ID)))
}

// GameID is the id by which a member can name a finished game.
func GameID(id ids.Match) phrase.Phrase { return locale.Say("match.id", phrase.Text("id", string(id))) }
