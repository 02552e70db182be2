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
	case m.Present() < seats.Min:
		status = locale.Say("lobby.short", phrase.Number("count", seats.Min-m.Present()), words.Countdown("when", m.Deadline))
	}
	message := reader.Message(words.Lines(words.Facts(heading(m, m.View()), pace(m)), m.Definition.HowToPlay, guestList(m), status))
	message.Components = []rest.Row{{
		reader.Button(Accept.ID(m.ID), locale.Say("button.join"), rest.Success, open),
		reader.Button(Decline.ID(m.ID), locale.Say("button.leave"), rest.Secondary, open),
	}}
	if seats.Min < seats.Max {
		start := reader.Button(Start.ID(m.ID), locale.Say("button.start"), rest.Primary, open && m.Present() >= seats.Min)
		message.Components[0] = append(message.Components[0], start)
	}
	computer := reader.Button(AddComputer.ID(m.ID), locale.Say("button.add-computer"), rest.Secondary, open)
	message.Components = append(message.Components, rest.Row{computer})
	return message
}

// guestList names who is in a lobby, and who has a seat kept from the game before.
func guestList(m *match.Match) phrase.Phrase {
	var present []phrase.Phrase
	for _, player := range m.Players {
		if !player.Invited {
			present = append(present, words.Mention(player.Member))
		}
	}
	list := func(names []phrase.Phrase) phrase.Arg {
		return phrase.With("players", phrase.Join(", ", atMost(MostNamed, names)...))
	}
	text := locale.Say("lobby.players", phrase.Number("taken", m.Present()), phrase.Number("seats", m.Definition.Seats.Max), list(present))
	if kept := m.Invited(); len(kept) > 0 && m.Phase == match.Lobby {
		return words.Lines(text, locale.Say("lobby.kept", list(words.Each(kept, words.Mention))))
	}
	return text
}

func pace(m *match.Match) phrase.Phrase {
	switch {
	case m.Definition.RealTime != nil:
		return phrase.Phrase{}
	case m.Timed():
		return locale.Say("clock.round", phrase.With("time", words.Duration(m.Rules.Clock)))
	default:
		return clock(m.Rules)
	}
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
