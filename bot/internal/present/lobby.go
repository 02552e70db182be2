package present

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

func challenge(reader words.Reader, m *match.Match) rest.Message {
	message := reader.Message(words.Lines(heading(m, m.View()), clock(m.Rules), challengeStatus(m)))
	message.Components = challengeButtons(reader, m)
	return message
}

// lobby is a challenge for a group.
func lobby(reader words.Reader, m *match.Match) rest.Message {
	seats, open := m.Definition.Seats, m.Phase == match.Lobby
	opener := words.Member("host", m.Member(m.Opener))
	status := locale.Say("lobby.open", opener, words.Countdown("when", m.Deadline))
	switch {
	case m.Ending == match.Withdrawn:
		status = locale.Say("lobby.withdrawn", opener)
	case !open:
		status = locale.Say("lobby.expired", opener)
	case len(m.Players) < seats.Min:
		status = locale.Say("lobby.short", phrase.Number("count", seats.Min-len(m.Players)), words.Countdown("when", m.Deadline))
	}
	players := locale.Say("lobby.players", phrase.Number("taken", len(m.Players)), phrase.Number("seats", seats.Max),
		phrase.With("players", phrase.Join(", ", atMost(MostNamed, words.Each(m.Members(), words.Mention))...)))
	message := reader.Message(words.Lines(words.Facts(heading(m, m.View()), clock(m.Rules)), m.Definition.HowToPlay, players, status))
	message.Components = []rest.Row{{
		reader.Button(Accept.ID(m.ID), locale.Say("button.join"), rest.Success, open),
		reader.Button(Decline.ID(m.ID), locale.Say("button.leave"), rest.Secondary, open),
	}}
	if seats.Min < seats.Max {
		start := reader.Button(Start.ID(m.ID), locale.Say("button.start"), rest.Primary, open && len(m.Players) >= seats.Min)
		message.Components[0] = append(message.Components[0], start)
	}
	return message
}

func clock(rules match.Rules) phrase.Phrase {
	return locale.Say("clock.turn", phrase.With("time", words.Duration(rules.Clock)))
}

func challengeStatus(m *match.Match) phrase.Phrase {
	invited := m.Member(m.Opener.Other())
	challenger, target := words.Member("challenger", m.Member(m.Opener)), words.Member("target", invited)
	switch {
	case m.Ending == match.Declined:
		return locale.Say("challenge.declined", target, challenger)
	case m.Ending == match.Withdrawn:
		return locale.Say("challenge.withdrawn", challenger)
	case m.Ending == match.Expired:
		return locale.Say("challenge.expired", challenger)
	case invited == "":
		return locale.Say("challenge.open", challenger, words.Countdown("when", m.Deadline))
	default:
		return locale.Say("challenge.named", challenger, target, words.Countdown("when", m.Deadline))
	}
}
