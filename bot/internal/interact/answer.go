package interact

import (
	"context"
	"runtime/debug"
	"time"
)

const (
	// deferAfter leaves 1.8 of Discord's 3 seconds for the way here and back.
	deferAfter = 1200 * time.Millisecond
	// deferSlowWorkAfter is for a handler that has said that it will be slow.
	deferSlowWorkAfter = 200 * time.Millisecond
)

// answer sees that one interaction gets its answer, whatever its handler does.
func (r *Router) answer(ctx context.Context, req *Request, route Route) {
	to := &responder{discord: r.config.REST, onAnswer: r.config.OnAnswer, req: req}
	deferred := make(chan error, 1)
	req.deferTimer = time.AfterFunc(deferAfter, func() { deferred <- to.buyTime(ctx, route.deferral) })
	reply := prepare(ctx, req, route.run)
	if !req.deferTimer.Stop() && <-deferred == nil {
		to.deferred = route.deferral
	}

	err := to.deliver(ctx, reply)
	if reply.More != nil {
		for message := range reply.More {
			if err != nil {
				break
			}
			err = to.deliver(ctx, Reply{Message: message})
		}
	}
	if err == nil && r.config.AfterManager != nil && req.FromManager() && !req.IsTyping() && reply.Form != Silence {
		r.config.AfterManager(ctx, req)
	}
}

// prepare runs a handler, and turns an error or a panic into a private message.
func prepare(ctx context.Context, req *Request, run Handler) (reply Reply) {
	defer req.onPanic(func() { reply = req.Whisper(ourFault) })
	reply, err := run(ctx, req)
	if err != nil {
		return req.Refuse(req.Explain(err))
	}
	return reply
}

// deliver sends a reply or, if Discord will not show it, the reason.
func (r *responder) deliver(ctx context.Context, reply Reply) (err error) {
	if reply.Deliver != nil {
		defer r.req.onPanic(func() { _, err = r.sendOrLog(ctx, r.req.Whisper(ourFault)) })
		return reply.Deliver(ctx, r.sendOrLog)
	}
	_, err = r.sendOrLog(ctx, reply)
	if why, rejected := WhyRejected(err); rejected && reply.Form != suggestions {
		_, _ = r.sendOrLog(ctx, r.req.Whisper(why))
	}
	return err
}

func (r *responder) sendOrLog(ctx context.Context, reply Reply) (Receipt, error) {
	receipt, err := r.send(ctx, reply)
	if err != nil {
		r.req.log.Warn("an answer did not arrive", "interaction", r.req.ID, "error", err)
	}
	return receipt, err
}

// onPanic, when deferred, logs a panic and carries on.
func (r *Request) onPanic(apologise func()) {
	if cause := recover(); cause != nil {
		r.log.Error("a handler panicked", "interaction", r.ID, "cause", cause, "stack", string(debug.Stack()))
		apologise()
	}
}
