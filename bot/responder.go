package bot

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
)

const (
	// sendTimeout bounds each attempt to get an answer out, beyond the time for its files.
	sendTimeout = 10 * time.Second
	// quickUpload is the longest that a first answer may spend on its files.
	quickUpload = time.Second
)

// deferral is a first answer that says only that the real one is coming.
type deferral int

const (
	never deferral = iota
	thinkPublicly
	thinkPrivately
	// keepMessage leaves the pressed message, or the answer already given, as it is.
	keepMessage
)

// responder sends one interaction's answer by whichever route is still open.
type responder struct {
	discord  *rest.Client
	metrics  *metrics.Metrics
	req      *request
	deferred deferral
}

func (r *responder) buyTime(ctx context.Context, how deferral) error {
	if how == never {
		return nil
	}
	defer r.timeFirstAnswer()
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	if how == keepMessage {
		return r.discord.Acknowledge(ctx, r.req.interaction())
	}
	return r.discord.DeferReply(ctx, r.req.interaction(), how == thinkPrivately)
}

func (r *responder) timeFirstAnswer() { r.metrics.Answered(time.Since(r.req.received)) }

func (r *responder) send(ctx context.Context, response reply) (session.Delivery, error) {
	if response.form == silence {
		return session.Delivery{}, nil
	}
	upload := response.message.UploadTime()
	if r.deferred == never && upload > quickUpload {
		how := deferralFor(response)
		if err := r.buyTime(ctx, how); err != nil {
			return session.Delivery{}, err
		}
		r.deferred = how
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout+upload)
	defer cancel()
	send := r.sendAfterDeferral
	if r.deferred == never {
		send = r.sendFirst
		defer r.timeFirstAnswer()
	}
	delivery, err := send(ctx, response)
	if rest.KindOf(err) == rest.Forbidden && response.withoutFiles != nil {
		delivery, err = send(ctx, reply{message: *response.withoutFiles})
	}
	if err == nil {
		r.deferred = keepMessage // Anything more is a follow-up.
	}
	if err != nil || response.message.Private {
		return session.Delivery{}, err
	}
	return delivery, nil
}

func deferralFor(response reply) deferral {
	switch {
	case response.form == inPlace:
		return keepMessage
	case response.message.Private:
		return thinkPrivately
	default:
		return thinkPublicly
	}
}

func (r *responder) sendFirst(ctx context.Context, response reply) (delivery session.Delivery, err error) {
	in := r.req.interaction()
	delivery = session.Delivery{Shown: response.form != acknowledgement, Token: r.req.token()}
	switch {
	case response.form == suggestions:
		err = r.discord.Suggest(ctx, in, response.choices)
	case response.form == acknowledgement:
		err = r.discord.Acknowledge(ctx, in)
	case response.form == refresh:
		err = r.discord.Refresh(ctx, in)
	case response.form == inPlace:
		err = r.discord.Update(ctx, in, response.message)
	case response.change != nil:
		delivery.Message, err = r.discord.ReplyWithID(ctx, in, response.message)
	default:
		err = r.discord.Reply(ctx, in, response.message)
	}
	return delivery, err
}

func (r *responder) sendAfterDeferral(ctx context.Context, response reply) (delivery session.Delivery, err error) {
	if response.form == acknowledgement {
		return session.Delivery{Token: r.req.token()}, nil
	}
	if response.form == refresh {
		return delivery, r.discord.RefreshOriginal(ctx, r.req.Token)
	}
	delivery.Shown = true
	thinking := r.deferred != keepMessage
	if response.form == inPlace || thinking && response.message.Private == (r.deferred == thinkPrivately) {
		delivery.Token = r.req.token()
		delivery.Message, err = r.discord.EditOriginal(ctx, r.req.Token, response.message)
		return delivery, err
	}
	if thinking {
		// A follow-up would take the place, and the audience, of the "thinking" line.
		if err := r.discord.DeleteOriginal(ctx, r.req.Token); err != nil {
			return delivery, err
		}
		r.deferred = keepMessage
	}
	delivery.Message, err = r.discord.FollowUp(ctx, r.req.Token, response.message)
	return delivery, err
}
