package bot

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/picture/diagram"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/tournament"
)

var medals = []string{"🥇", "🥈", "🥉"}

const blockedWords = "The tournament is paused, because Discord would not let me show a board here, and that board's players are free. " +
	"I need **View Channel** and **Send Messages** (in a thread, **Send Messages in Threads**), and a private thread must have me in it. " +
	"Then type `/tournament resume`, or end it with `/tournament cancel`."

// eventMessage is a tournament's one message: its lobby, and then its standings.
func eventMessage(event *session.Event) rest.Message {
	draw := event.Draw
	mayJoin := draw.Phase == tournament.Lobby || event.Live && draw.Format == tournament.Swiss
	message := rest.Message{
		Content: eventText(event),
		Components: []rest.Row{{
			rest.Control{CustomID: control{match: event.ID, action: join}.String(), Label: "Join", Style: discordgo.SuccessButton, Disabled: !mayJoin},
			rest.Control{CustomID: control{match: event.ID, action: leave}.String(), Label: "Leave", Style: discordgo.SecondaryButton, Disabled: !event.Live},
		}},
	}
	if expectsDraws(event) {
		message.Components[0] = append(message.Components[0], decisiveButton(event))
	}
	if !event.Screen.Access.Attach {
		return message
	}
	if draw.Format == tournament.Knockout && draw.Round > 0 {
		// Without the picture, the standings still say who is through.
		if picture, err := diagram.Bracket(bracket(draw)); err == nil {
			message.Files = []rest.File{{Name: "bracket.png", ContentType: "image/png", Description: "The bracket, by seed", Data: picture}}
		}
	}
	if draw.Phase == tournament.Finished {
		message.Files = append(message.Files, eventCSV(event)...)
	}
	return message
}

func eventText(event *session.Event) string {
	draw := event.Draw
	top := lines(
		fmt.Sprintf("**Tournament: %s** · %s · best of %d · %s", plain(event.Title), draw.Format, event.Rules.BestOf, terms(event.Rules)),
		"-# "+plain(draw.TieBreaks()),
	)
	table := each(draw.Standings(), func(s tournament.Standing) string { return standingLine(draw, s) })
	for shown := len(table); ; shown-- {
		more := ""
		if shown < len(table) {
			more = fmt.Sprintf("…and %d more: `/tournament standings` has them all.", len(table)-shown)
		}
		if text := lines(top, strings.Join(table[:shown], "\n"), more, byes(draw), eventStatus(event)); fitsInMessage(text) || shown == 0 {
			return text
		}
	}
}

func standingLine(draw *tournament.Tournament, s tournament.Standing) string {
	if draw.Round == 0 {
		return entrant(s.ID)
	}
	text := fmt.Sprintf(`%d\. %s **%g** · %s · B %g · SB %g`,
		s.Rank, entrant(s.ID), s.Points, record(s.Wins, s.Losses, s.Draws), s.Buchholz, s.SonnebornBerger)
	if draw.Format == tournament.Knockout {
		text = fmt.Sprintf(`%d\. %s · seed %d`, s.Rank, entrant(s.ID), draw.Seed(s.ID))
	}
	if s.Out {
		text += " · withdrawn" + exitWords[draw.Player(s.ID).Exit]
	}
	return text
}

var exitWords = map[tournament.Exit]string{tournament.Removed: " by the host", tournament.Dropped: " after two no-shows"}

// byes names who sits the round out. A knockout's byes are in its bracket.
func byes(draw *tournament.Tournament) string {
	for _, table := range draw.Tables {
		if table.Round == draw.Round && table.Result == tournament.Bye && draw.Phase == tournament.Running && draw.Format != tournament.Knockout {
			return entrant(table.First) + " has a bye."
		}
	}
	return ""
}

func eventStatus(event *session.Event) string {
	switch draw := event.Draw; draw.Phase {
	case tournament.Lobby:
		return lobbyStatus(event)
	case tournament.Running:
		return fmt.Sprintf("Round %d of %d. Matches in play: %d.", draw.Round, draw.Rounds, len(draw.Pending()))
	case tournament.Paused:
		status := fmt.Sprintf("Paused in round %d of %d. Unless it is resumed, it is cancelled %s.", draw.Round, draw.Rounds, countdown(event.ExpiresAt))
		if draw.Blocked {
			return lines(blockedWords, status)
		}
		return status
	case tournament.Cancelled:
		if event.Lapsed() {
			return "This tournament was cancelled, because it waited a day for its host."
		}
		return "This tournament was cancelled."
	default:
		return lines(earlyEnd(draw), "The tournament is over. "+victors(draw))
	}
}

func earlyEnd(draw *tournament.Tournament) string {
	if draw.Unplayed == 0 {
		return ""
	}
	return fmt.Sprintf("It ended after round %d of %d, because the players still in could not all be given a new opponent.",
		draw.Round, draw.Round+draw.Unplayed)
}

func victors(draw *tournament.Tournament) string {
	switch first := draw.Podium()[0]; len(first) {
	case 0:
		return "No one takes first place."
	case 1:
		return "🏆 " + entrant(first[0]) + " wins!"
	default:
		return fmt.Sprintf("First place is shared by %d players.", len(first))
	}
}

// podium is posted at the end, because by then the standings are far up the channel.
func podium(event *session.Event) string {
	const mostOnAStep = 20
	parts := []string{"**Podium: " + plain(event.Title) + "**"}
	for i, step := range event.Draw.Podium() {
		if len(step) > 0 {
			parts = append(parts, medals[i]+" "+strings.Join(each(step[:min(len(step), mostOnAStep)], entrant), " "))
		}
	}
	return lines(append(parts, earlyEnd(event.Draw), victors(event.Draw))...)
}

func eventCSV(event *session.Event) []rest.File {
	return []rest.File{
		{Name: "standings.csv", ContentType: "text/csv", Data: event.Draw.StandingsCSV()},
		{Name: "matches.csv", ContentType: "text/csv", Data: event.Draw.TablesCSV()},
	}
}

// bracket labels players by seed, because the bot keeps no names.
func bracket(draw *tournament.Tournament) [][]diagram.Pairing {
	rounds := make([][]diagram.Pairing, draw.Round)
	for _, table := range draw.Tables {
		var pairing diagram.Pairing
		for seat, id := range []string{table.First, table.Second} {
			if id == "" {
				continue
			}
			pairing.Names[seat] = fmt.Sprintf("Seed %d", draw.Seed(id))
			if id == draw.Through(table) {
				pairing.Winner = seat + 1
			}
		}
		rounds[table.Round-1] = append(rounds[table.Round-1], pairing)
	}
	if last := rounds[draw.Round-1]; len(last) > 1 {
		next := make([]diagram.Pairing, len(last)/2)
		for i, pairing := range last {
			if pairing.Winner > 0 {
				next[i/2].Names[i%2] = pairing.Names[pairing.Winner-1]
			}
		}
		rounds = append(rounds, next)
	}
	return rounds
}
