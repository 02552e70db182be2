package bot

import (
	"context"
	"errors"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/session"
)

const (
	// deferAfter leaves 1.8 of Discord's 3 seconds for the way here and back.
	deferAfter = 1200 * time.Millisecond
	// deferSlowWorkAfter is for a handler that has said that it will be slow.
	deferSlowWorkAfter = 200 * time.Millisecond
)

// accept takes in one interaction, and returns the work of answering it. It
// blocks only while the bot is too busy even to say so.
func (b *bot) accept(ctx context.Context, payload []byte) (work func()) {
	req, err := decodeRequest(payload)
	if req.ID == "" || req.Token == "" {
		return func() { b.log.Error("an interaction could not be read", "error", err) }
	}
	if b.lateness.of(req) > answerDeadline {
		return b.admission.admit(req, func() { b.makeUpFor(ctx, req) }, func() {})
	}
	route := b.routes.find(req)
	if err != nil {
		route = refusing(err)
	}
	return b.admission.admit(req, func() { b.answer(ctx, req, route) }, func() {
		// Suggestions cost no more than a refusal, which their form does not allow.
		if req.Type != discordgo.InteractionApplicationCommandAutocomplete {
			route = refusing(errBusy)
		}
		b.answer(ctx, req, route)
	})
}

// answer sees that one interaction gets its answer, whatever its handler does.
func (b *bot) answer(ctx context.Context, req *request, route route) {
	to := &responder{discord: b.discord, metrics: b.metrics, req: req}
	deferred := make(chan error, 1)
	req.patience = time.AfterFunc(deferAfter, func() { deferred <- to.buyTime(ctx, route.deferral) })
	response := b.prepare(ctx, req, route.run)
	if !req.patience.Stop() && <-deferred == nil {
		to.deferred = route.deferral
	}

	err := b.deliver(ctx, to, response)
	if response.more == nil {
		return
	}
	for message := range response.more {
		if err != nil {
			break
		}
		err = b.deliver(ctx, to, reply{form: followUp, message: message})
	}
}

// deliver sends a reply or, if Discord will not show it, the reason.
func (b *bot) deliver(ctx context.Context, to *responder, response reply) error {
	delivery, err := session.Delivery{}, errWouldBeHidden
	if !wouldBeHidden(to.req, response) {
		if delivery, err = to.send(ctx, response); err != nil {
			b.log.Warn("an answer did not arrive", "interaction", to.req.ID, "error", err)
		}
	}
	if why := whyUnshown(err); why != "" && response.form != suggestions {
		b.explainUnshown(ctx, to, response, why)
	} else if response.change != nil {
		response.change.Done(ctx, delivery)
		if delivery.Shown {
			b.metrics.Painted()
		}
	}
	return err
}

// prepare runs a handler, and turns an error or a panic into a private message.
func (b *bot) prepare(ctx context.Context, req *request, run handler) (response reply) {
	defer func() {
		if cause := recover(); cause != nil {
			b.log.Error("a handler panicked", "interaction", req.ID, "cause", cause, "stack", string(debug.Stack()))
			change := response.change
			response = whisper(ourFault)
			response.change = change
		}
	}()

	response, err := run(ctx, req)
	if err != nil {
		response = b.refuse(ctx, req, err)
	}
	if response.change != nil && response.form != acknowledgement {
		response.message = matchMessage(response.change.Match)
		if response.form == newMessage {
			response.message.Ping = called(response.change.Match)
		}
	}
	return response
}

func (b *bot) refuse(ctx context.Context, req *request, err error) reply {
	if errors.Is(err, session.ErrDuplicate) {
		return reply{form: silence}
	}
	words := ourFault
	if refusal, ok := errors.AsType[games.Refusal](err); ok {
		words = plain(string(refusal))
	} else if busy, ok := errors.AsType[session.BusyError](err); ok {
		words = busyWords(busy.Match)
	} else {
		b.log.Error("a handler failed", "interaction", req.ID, "error", err)
	}
	if errors.Is(err, session.ErrMayExist) {
		return say(words) // In a private message, nobody else could play it.
	}

	if req.Type == discordgo.InteractionMessageComponent && req.control().action != rematch && !errors.Is(err, errBusy) {
		if change := b.sessions.Behind(ctx, req.control().match, req.click()); change != nil {
			response, _ := redraw(change, nil)
			response.more = aside(words)
			return response
		}
	}
	if len(req.Data.Values) > 0 {
		// A refused pick would stay selected, and picking it again would send nothing.
		return reply{form: refresh, more: aside(words)}
	}
	return whisper(words)
}
