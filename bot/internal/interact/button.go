package interact

import (
	"context"
	"slices"
	"strings"
)

// Button is one use of a button or a menu, whose subject is a match, say, or a
// season. Its id is "subject:action:argument". Old messages carry these ids, so
// their spelling never changes. An id is also the same in every frame of a
// message, because Discord fails a press on one that the message no longer has.
type Button[Subject any] struct {
	Action string
	Spell  func(Subject) string
	Parse  func(string) (Subject, error)
}

// ButtonFor is a button whose subject is an id.
func ButtonFor[ID ~string](action string) Button[ID] {
	return Button[ID]{
		Action: action,
		Spell:  func(id ID) string { return string(id) },
		Parse:  func(text string) (ID, error) { return ID(text), nil },
	}
}

// ID is the custom id of a button with no argument.
func (b Button[Subject]) ID(subject Subject) string { return b.IDWith(subject, "") }

// IDWith is the custom id of a button with an argument, such as a move.
func (b Button[Subject]) IDWith(subject Subject, argument string) string {
	return b.Spell(subject) + ":" + b.Action + ":" + argument
}

// On routes this button's presses to a handler, through some guards.
func (b Button[Subject]) On(press func(context.Context, *Request, Subject) (Reply, error), guards ...func(Handler) Handler) Route {
	run := func(ctx context.Context, req *Request) (Reply, error) {
		subject, err := b.Parse(splitID(req.Data.CustomID).subject)
		if err != nil {
			return Reply{}, errUnknownButton
		}
		return press(ctx, req, subject)
	}
	for _, guard := range slices.Backward(guards) {
		run = guard(run)
	}
	return Route{action: b.Action, run: run, deferral: keepMessage}
}

// Shown finds this button on the message that was pressed, and returns its subject.
func (b Button[Subject]) Shown(req *Request) (subject Subject, found bool) {
	for _, row := range req.Message.Rows {
		for _, control := range row.Controls {
			if id := splitID(control.CustomID); id.action == b.Action {
				subject, err := b.Parse(id.subject)
				return subject, err == nil
			}
		}
	}
	return subject, false
}

// Argument is the argument of the button that was pressed.
func (r *Request) Argument() string { return splitID(r.Data.CustomID).argument }

type buttonID struct{ subject, action, argument string }

func splitID(customID string) (id buttonID) {
	id.subject, customID, _ = strings.Cut(customID, ":")
	id.action, id.argument, _ = strings.Cut(customID, ":")
	return id
}

// Route is a handler, and how to buy time if it is slow.
type Route struct {
	action   string
	run      Handler
	deferral deferral
	missed   Missed
}

// Posting marks a button that answers with a new public message.
func (r Route) Posting() Route {
	r.deferral = thinkPublicly
	return r
}

// Timed marks a button that races a clock.
func (r Route) Timed(missed Missed) Route {
	r.missed = missed
	return r
}
