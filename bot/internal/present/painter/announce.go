package painter

import (
	"cmp"
	"context"
	"fmt"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Announce posts each message of some news once. A nonce covers a retry that comes
// soon. After longer, the channel is searched for the message's heading.
func (p Painter) Announce(ctx context.Context, channel ids.Channel, news announcements.News) (first ids.Message, err error) {
	earlier, err := p.postsPastTheirNonce(ctx, channel, news.TriedAt)
	if err != nil {
		return "", channelFailure(channel, err)
	}
	for part, message := range p.announcement(ctx, news) {
		id := findPost(earlier, firstLines(message, 1))
		if id == "" {
			posted, err := p.REST.Post(rest.Impatient(ctx), string(channel), nonce(news.ID, fmt.Sprint(news.Today, part)), message)
			if err != nil {
				return first, channelFailure(channel, err)
			}
			id = ids.Message(posted.ID)
		}
		first = cmp.Or(first, id)
	}
	return first, nil
}

// AnnounceByToken needs no permission in the channel.
func (p Painter) AnnounceByToken(ctx context.Context, news announcements.News) error {
	for _, message := range p.announcement(ctx, news) {
		if _, err := p.REST.FollowUp(ctx, news.Origin.Token.Value, message); err != nil {
			return err
		}
	}
	return nil
}

// Correct edits news of one message, unless someone has deleted it.
func (p Painter) Correct(ctx context.Context, news announcements.News) error {
	err := p.REST.EditMessage(rest.Impatient(ctx), string(news.Channel), string(news.Message), p.announcement(ctx, news)[0])
	if rest.KindOf(err) == rest.Gone {
		return nil
	}
	return channelFailure(news.Channel, err)
}

// TellFault is seen only by the member whose token it is.
func (p Painter) TellFault(ctx context.Context, to store.Origin, found fault.Fault) error {
	note := p.Reader.In(to.Language).Message(present.StandingFault(found))
	note.Private = true
	_, err := p.REST.FollowUp(ctx, to.Token.Value, note)
	return err
}

func (p Painter) announcement(ctx context.Context, news announcements.News) []rest.Message {
	return present.Announcement(p.Reader.In(news.Language), p.Games, news, p.Names.Of(ctx, news.Guild, news.Members()...))
}

func channelFailure(channel ids.Channel, err error) error {
	switch rest.KindOf(err) {
	case rest.Gone:
		return fault.Fault{Code: fault.ChannelGone, Of: string(channel)}
	case rest.Forbidden, rest.ThreadClosed:
		return fault.Fault{Code: fault.ChannelClosed, Of: string(channel)}
	case rest.Invalid:
		return fmt.Errorf("%w: %w", fault.Fault{Code: fault.PostRefused, Of: string(channel)}, err)
	}
	return paintFailure(err)
}
