package club

import (
	"time"

	"github.com/clubcade/clubcade/internal/club/glicko"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// MaxRatedPerDay is how many of a pair's games of one kind are rated in a day.
// Later ones still count in their records.
const MaxRatedPerDay = 5

const week = 7 * 24 * time.Hour

// WhyUnrated is a clause that can follow "Unrated: ". It is empty for no reason.
func WhyUnrated(reason match.Unrated) phrase.Phrase {
	switch reason {
	case match.AgainstComputer:
		return locale.Say("unrated.computer")
	case match.OutsideServer:
		return locale.Say("unrated.no-server")
	case match.LoserNeverMoved:
		return locale.Say("unrated.never-moved")
	case match.OverDailyCap:
		return locale.Say("unrated.daily-cap", phrase.Number("count", MaxRatedPerDay))
	case match.Uncontested:
		return locale.Say("unrated.uncontested")
	case match.Voided:
		return locale.Say("unrated.voided")
	default:
		return phrase.Literal(string(reason))
	}
}

// A side is all that a duel changes for one of its members.
type side struct {
	standing store.Standing
	rivalry  store.Rivalry
}

// judgeDuel counts a duel between two members. Recording a game and rebuilding
// a ladder both come here, so they cannot disagree.
func judgeDuel(result store.Result, sides *[2]side) match.Verdict {
	scores := scoresOf(result.Outcome)
	for seat := range sides {
		sides[seat].count(scores[seat], result.Day)
	}
	if sides[0].rivalry.RatedOnDay+result.RatedBeforeErasure >= MaxRatedPerDay {
		return match.Verdict{Unrated: match.OverDailyCap}
	}
	verdict := match.Verdict{Rated: true}
	before := [2]glicko.Rating{ratingBefore(result, sides[0].standing), ratingBefore(result, sides[1].standing)}
	for seat := range sides {
		after := before[seat].After(glicko.Game{Opponent: before[1-seat], Score: scores[seat]})
		standing := &sides[seat].standing
		standing.Rating, standing.Deviation, standing.Volatility = after.Points, after.Deviation, after.Volatility
		standing.RatedAt = result.FinishedAt
		sides[seat].rivalry.RatedOnDay++
		verdict.Before[seat], verdict.After[seat], verdict.Provisional[seat] = before[seat].Whole(), after.Whole(), after.Provisional()
	}
	return verdict
}

func scoresOf(outcome store.Outcome) [2]float64 {
	switch outcome {
	case store.FirstWon:
		return [2]float64{1, 0}
	case store.SecondWon:
		return [2]float64{0, 1}
	default:
		return [2]float64{0.5, 0.5}
	}
}

func (s *side) count(score float64, day string) {
	standing, rivalry := &s.standing, &s.rivalry
	standing.Rating = ratingOf(*standing).Points // A table is sorted by it, even if this first game is not rated.
	switch score {
	case 1:
		standing.Wins++
		rivalry.Wins++
		standing.Streak = max(standing.Streak, 0) + 1
	case 0:
		standing.Losses++
		rivalry.Losses++
		standing.Streak = min(standing.Streak, 0) - 1
	default:
		standing.Draws++
		rivalry.Draws++
		standing.Streak = 0
	}
	// A change of time zone can bring yesterday back, which must not lift the cap.
	// A day further ahead was written by a clock that ran fast.
	if day > rivalry.Day || rivalry.Day > addDays(day, 1) {
		rivalry.Day, rivalry.RatedOnDay = day, 0
	}
}

func ratingOf(standing store.Standing) glicko.Rating {
	if standing.Deviation == 0 {
		return glicko.Newcomer()
	}
	return glicko.Rating{Points: standing.Rating, Deviation: standing.Deviation, Volatility: standing.Volatility}
}

// ratingBefore is a member's rating as they come to a game. Each whole week since their last is a period away.
func ratingBefore(result store.Result, standing store.Standing) glicko.Rating {
	if !result.CountsAbsence || standing.RatedAt.IsZero() {
		return ratingOf(standing)
	}
	// Times are stored in milliseconds, and a rebuild has to count the same weeks.
	away := result.FinishedAt.UnixMilli() - standing.RatedAt.UnixMilli()
	return ratingOf(standing).Away(int(away / week.Milliseconds()))
}

// judgeRun counts a run. One that scored nothing sets no high score.
func judgeRun(result store.Result, best *store.HighScore) match.Verdict {
	if result.Score <= best.Score {
		return match.Verdict{}
	}
	best.Score, best.Number = result.Score, result.Number
	return match.Verdict{PersonalBest: true}
}
