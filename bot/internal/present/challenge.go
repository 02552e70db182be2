package present

import (
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

func challenge(reader words.Reader, match *session.Match) rest.Message {
	message := reader.Message(words.Lines(heading(match, match.View()), clock(match.Rules), challengeStatus(match)))
	message.Components = challengeButtons(reader, match)
	return message
}

func clock(rules store.Rules) phrase.Phrase {
	if clock := rules.Clock; clock >= 2*time.Minute && clock%time.Minute == 0 {
		return locale.Say("clock.minutes", phrase.Number("count", int(clock.Minutes())))
	}
	return locale.Say("clock.seconds", phrase.Number("count", int(rules.Clock.Seconds())))
}

func challengeStatus(match *session.Match) phrase.Phrase {
	invited := match.Member(match.Challenger.Other())
	challenger, target := words.Member("challenger", match.Member(match.Challenger)), words.Member("target", invited)
	switch {
	case match.Ending == store.Declined:
		return locale.Say("challenge.declined", target, challenger)
	case match.Ending == store.Withdrawn:
		return locale.Say("challenge.withdrawn", challenger)
	case match.Ending == store.Expired:
		return locale.Say("challenge.expired", challenger)
	case invited == "":
		return locale.Say("challenge.open", challenger, words.Countdown("when", match.Deadline))
	default:
		return locale.Say("challenge.named", challenger, target, words.Countdown("when", match.Deadline))
	}
}
