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

// deferAfter is half of the time that Discord allows for a first answer.
const deferAfter = answerDeadline / 2

// accept takes in one interaction, and returns the work of answering it. It
// blocks only while the bot is too busy even to say so.
func (b *bot) accept(ctx context.Context, payload []byte) (work func()) {
	req, err := decodeRequest(payload)
	if req.ID == "" || req.Token == "" {
		return func() { b.log.Error("an interaction could not be read", "error", err) }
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
	to := responder{discord: b.discord, metrics: b.metrics, req: req}
	deferred := make(chan error, 1)
	slow := time.AfterFunc(deferAfter, func() { deferred <- to.buyTime(ctx, route.deferral) })
	response := b.prepare(ctx, req, route.run)
	if !slow.Stop() && <-deferred == nil {
		to.deferred = route.deferral
	}

	delivery, err := to.send(ctx, response)
	if err != nil {
		b.log.Warn("an answer did not arrive", "interaction", req.ID, "error", err)
	}
	if response.change != nil {
		response.change.Done(ctx, delivery)
		if delivery.Shown {
			b.metrics.Painted()
		}
	}
	if response.more == nil {
		return
	}
	for message := range response.more {
		if err != nil {
			break
		}
		if err = to.followUp(ctx, message); err != nil {
			b.log.Warn("a follow-up did not arrive", "interaction", req.ID, "error", err)
		}
	}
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
	return whisper(words)
}
