package interact

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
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
	onAnswer func(time.Duration)
	req      *Request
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
		return r.discord.Acknowledge(ctx, r.req.callback())
	}
	return r.discord.DeferReply(ctx, r.req.callback(), how == thinkPrivately)
}

func (r *responder) timeFirstAnswer() { r.onAnswer(time.Since(r.req.received)) }

func (r *responder) send(ctx context.Context, reply Reply) (Receipt, error) {
	if reply.Form == Silence {
		return Receipt{}, nil
	}
	upload := reply.Message.UploadTime()
	if r.deferred == never && upload > quickUpload {
		how := deferralFor(reply)
		if err := r.buyTime(ctx, how); err != nil {
			return Receipt{}, err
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
	receipt, err := send(ctx, reply)
	if rest.KindOf(err) == rest.Forbidden && reply.WithoutFiles != nil {
		receipt, err = send(ctx, Reply{Message: *reply.WithoutFiles})
	}
	if err == nil {
		r.deferred = keepMessage // Anything more is a follow-up.
	}
	if err != nil || reply.Message.Private && !reply.WantID {
		return Receipt{}, err
	}
	return receipt, nil
}

func deferralFor(reply Reply) deferral {
	switch {
	case reply.Form == InPlace:
		return keepMessage
	case reply.Message.Private:
		return thinkPrivately
	default:
		return thinkPublicly
	}
}

func (r *responder) sendFirst(ctx context.Context, reply Reply) (receipt Receipt, err error) {
	in := r.req.callback()
	receipt = Receipt{Shown: reply.Form != Acknowledgement, Token: r.req.EditToken()}
	switch {
	case reply.Form == suggestions:
		err = r.discord.Suggest(ctx, in, reply.choices)
	case reply.Form == Acknowledgement:
		err = r.discord.Acknowledge(ctx, in)
	case reply.Form == refresh:
		err = r.discord.Refresh(ctx, in)
	case reply.Form == InPlace:
		err = r.discord.Update(ctx, in, reply.Message)
	case reply.WantID:
		receipt.Message, err = r.discord.ReplyWithID(ctx, in, reply.Message)
	default:
		err = r.discord.Reply(ctx, in, reply.Message)
	}
	return receipt, err
}

func (r *responder) sendAfterDeferral(ctx context.Context, reply Reply) (receipt Receipt, err error) {
	if reply.Form == Acknowledgement {
		return Receipt{Token: r.req.EditToken()}, nil
	}
	if reply.Form == refresh {
		return receipt, r.discord.RefreshOriginal(ctx, r.req.Token)
	}
	receipt.Shown = true
	thinking := r.deferred != keepMessage
	if reply.Form == InPlace || thinking && reply.Message.Private == (r.deferred == thinkPrivately) {
		receipt.Token = r.req.EditToken()
		receipt.Message, err = r.discord.EditOriginal(ctx, r.req.Token, reply.Message)
		return receipt, err
	}
	if thinking {
		// A follow-up would take the place, and the audience, of the "thinking" line.
		if err := r.discord.DeleteOriginal(ctx, r.req.Token); err != nil {
			return receipt, err
		}
		r.deferred = keepMessage
	}
	receipt.Message, err = r.discord.FollowUp(ctx, r.req.Token, reply.Message)
	return receipt, err
}
