package bot

import (
	"slices"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/render"
)

// matchMessage is the whole of a match's message. Its last line is the status.
func matchMessage(match *session.Match) rest.Message {
	if match.Unplayable != nil {
		return rest.Message{Content: lines("**"+plain(match.Rules.Kind)+"**", "I no longer have the rules of this game, so it is over.")}
	}
	if match.Solo() {
		return runMessage(match)
	}
	view := match.View()
	if !match.Began() {
		return rest.Message{
			Content:    lines(heading(match, view), terms(match.Rules), challengeStatus(match)),
			Components: challengeButtons(match),
		}
	}

	controls := gameControls(match, view)
	var board drawing
	if view.Scene != nil && (!view.ButtonsShowScene || !controls.hasButtons) {
		board = draw(*view.Scene, match.Rules.Style, match.Screen.Access.Attach)
	}
	return rest.Message{
		Content: lines(heading(match, view), recap(match), lineUp(match, match.State.Current(), view),
			board.text, plain(view.Note.String()), remark(match), verdict(match), gameStatus(match, view)),
		Components: controls.rows,
		Files:      board.files(lines(view.Title.String(), view.Note.String())),
	}
}

// called lists who is to be pinged when a match is first posted.
func called(match *session.Match) []string {
	if match.InTournament() && match.Phase == store.Playing {
		present := slices.DeleteFunc(match.Members(), ids.Member.Forgotten)
		return each(present, func(member ids.Member) string { return string(member) })
	}
	if target := match.Member(match.Challenger.Other()); match.Phase == store.Invited && target != "" {
		return []string{string(target)}
	}
	return nil
}

// recap says how the round before this one ended, which no frame of its own shows.
func recap(match *session.Match) string {
	round, ok := match.State.Previous()
	if !ok {
		return ""
	}
	view := match.Kind.View(round.State)
	text := roundResult(match, round) + " " + lineUp(match, round, view)
	if view.Scene != nil && view.ButtonsShowScene {
		text = lines(text, draw(*view.Scene, match.Rules.Style, false).text)
	} else {
		text = lines(text, plain(view.Note.String()))
	}
	return "> " + strings.ReplaceAll(text, "\n", "\n> ")
}

// A drawing is either text or a picture.
type drawing struct {
	text    string
	picture []byte
}

func (d drawing) files(altText string) []rest.File {
	if d.picture == nil {
		return nil
	}
	return []rest.File{{Name: "board.png", ContentType: "image/png", Description: altText, Data: d.picture}}
}

// draw picks the first form of a scene whose rows do not wrap on a phone.
func draw(scene render.Scene, style store.Style, mayAttach bool) drawing {
	if emoji, fits := render.Emoji(scene); fits && style != store.ASCII {
		return drawing{text: strings.TrimRight(emoji, "\n")}
	}
	text := render.ASCII(scene)
	if render.Columns(text) > render.PhoneColumns {
		if mayAttach {
			if picture, err := render.PNG(scene); err == nil {
				return drawing{picture: picture}
			}
		}
		text = render.NarrowASCII(scene)
	}
	return drawing{text: "```\n" + strings.TrimRight(text, "\n") + "\n```"}
}

var bothSeats = [...]games.Seat{games.First, games.Second}
