package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	errBusy               games.Refusal = "I am too busy to take that just now, so nothing changed. Try again in a moment."
	errUnknownCommand     games.Refusal = "I do not know that command any more. See /help for the ones I do."
	errBotOpponent        games.Refusal = "That bot cannot accept a challenge. Pick a member, or leave the opponent out so that anyone may accept."
	errLevelAndMember     games.Refusal = "A level is for playing against me. Leave out either the level or the opponent."
	errStillPlaying       games.Refusal = "There is no analysis while you have a game going in this channel. Finish it first."
	errDailySpoiler       games.Refusal = "That run shows today's daily challenge. Finish your own with /daily first, or watch it tomorrow."
	errNothingToTranslate games.Refusal = "There is no text to translate. Give me some words."
)

const (
	ourFault      = "Something went wrong on my side. Try again in a moment."
	repostedBoard = "I could not edit the old message, so the game goes on in this one. " +
		"To keep it in one place I need to be in the server, with the **View Channel** permission."
	translationAttached   = "The translation is too long for a message, so it is attached."
	translationNeedsFiles = "The translation is too long for a message, and I need the **Attach Files** permission to send it as a file. " +
		"Ask a moderator for that, or send less at a time."
	needsFiles        = "I need the **Attach Files** permission to send that. Ask a moderator for it."
	diagramNeedsFiles = "-# The picture needs the Attach Files permission."
	diagramAltText    = "The vectors drawn head to tail, with their resultant"
	helpFooter        = "Leave out `opponent` and anyone may accept. On a board, x counts from the left and y from the top. " +
		"If your turn's clock runs out, you lose."
)

func busyWords(match *store.Match) string {
	if match.Fixture.Tournament != "" {
		return "Your tournament match in this channel comes first. Finish it, or play in another channel." + linkTo(match)
	}
	if match.Phase == store.Invited {
		return "You already have a challenge waiting in this channel. Withdraw it with /resign first." + linkTo(match)
	}
	return "You are already in a game in this channel. Finish it or /resign, or play in another channel." + linkTo(match)
}

// linkTo is a link to a match's message, after a space, if its id is known.
func linkTo(match *store.Match) string {
	if match.Screen.Message == "" {
		return ""
	}
	return fmt.Sprintf(" https://discord.com/channels/%s/%s/%s", cmp.Or(match.Guild, "@me"), match.Channel, match.Screen.Message)
}

// mention names a member. A name of their own choosing never enters a message.
func mention(member ids.Member) string {
	if member.Forgotten() {
		return "a former member"
	}
	return "<@" + string(member) + ">"
}

// countdown is shown by Discord as "in 5 minutes", and keeps itself current.
func countdown(to time.Time) string { return fmt.Sprintf("<t:%d:R>", to.Unix()) }

// plain keeps text from being read as Markdown or as a mention.
var plain = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`", "<", `\<`, ">", `\>`, "[", `\[`, "#", `\#`,
).Replace

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func each[T any](values []T, words func(T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = words(value)
	}
	return texts
}

// asManyAsFit joins lines, and drops the last ones if a message has no room for them.
func asManyAsFit(parts []string) string {
	for !fitsInMessage(strings.Join(parts, "\n")) {
		parts = parts[:len(parts)-1]
	}
	return lines(parts...)
}

// maxContentLength is Discord's limit on a message, in characters.
const maxContentLength = 2000

// fitsInMessage counts in UTF-16, the stricter of the ways in which Discord does.
func fitsInMessage(text string) bool { return len(utf16.Encode([]rune(text))) <= maxContentLength }
