package words

import (
	"fmt"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Mention leaves it to Discord to name a member. A table's rows use [Named].
func Mention(member ids.Member) phrase.Phrase {
	if member.Forgotten() {
		return locale.Say("member.forgotten")
	}
	if number := member.ComputerNumber(); number > 0 {
		return locale.Say("member.computer", phrase.Number("number", number))
	}
	return phrase.Markup("<@" + string(member) + ">")
}

// Member is an argument that is a [Mention].
func Member(name string, member ids.Member) phrase.Arg { return phrase.With(name, Mention(member)) }

// Name is an argument that is a command's or a game's name. It is not escaped, so that it can stand in backticks.
func Name(name, value string) phrase.Arg { return phrase.With(name, phrase.Markup(value)) }

// Countdown is an argument that Discord shows as "in 5 minutes", and keeps current.
func Countdown(name string, to time.Time) phrase.Arg {
	return phrase.With(name, phrase.Markup(fmt.Sprintf("<t:%d:R>", to.Unix())))
}

// Date is an argument that Discord shows as a weekday, date and time, in each reader's own zone.
func Date(name string, at time.Time) phrase.Arg {
	return phrase.With(name, phrase.Markup(fmt.Sprintf("<t:%d:F>", at.Unix())))
}

// Channels links to some channels.
func Channels(channels ...ids.Channel) phrase.Phrase {
	return phrase.Join(", ", Each(channels, func(channel ids.Channel) phrase.Phrase { return phrase.Markup("<#" + string(channel) + ">") })...)
}

// Role leaves it to Discord to name a role. No one is notified.
func Role(role ids.Role) phrase.Phrase { return phrase.Markup("<@&" + string(role) + ">") }

// Bold is text in bold.
func Bold(text phrase.Phrase) phrase.Phrase {
	return phrase.Join("", phrase.Markup("**"), text, phrase.Markup("**"))
}

// Small is a line of small print.
func Small(text phrase.Phrase) phrase.Phrase { return phrase.Join("", phrase.Markup("-# "), text) }

// Quoted is a line in a quotation, or nothing if the line is empty.
func Quoted(line phrase.Phrase) phrase.Phrase {
	if line.IsZero() {
		return line
	}
	return phrase.Join("", phrase.Markup("> "), line)
}

// Lines puts each part that is not empty on a line.
func Lines(parts ...phrase.Phrase) phrase.Phrase { return phrase.Join("\n", parts...) }

// Sentences puts whole sentences one after another.
func Sentences(parts ...phrase.Phrase) phrase.Phrase { return phrase.Join(" ", parts...) }

// Facts puts short facts in a row.
func Facts(parts ...phrase.Phrase) phrase.Phrase { return phrase.Join(" · ", parts...) }

// And lists things in a sentence: "a, b and c".
func And(parts ...phrase.Phrase) phrase.Phrase {
	last := len(parts) - 1
	if last < 1 {
		return phrase.Join("", parts...)
	}
	return locale.Say("list.and", phrase.With("others", phrase.Join(", ", parts[:last]...)), phrase.With("last", parts[last]))
}

// Each says something of each value.
func Each[T any](values []T, say func(T) phrase.Phrase) []phrase.Phrase {
	parts := make([]phrase.Phrase, len(values))
	for i, value := range values {
		parts[i] = say(value)
	}
	return parts
}
