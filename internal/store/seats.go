package store

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
)

// The seats table gives a member one live match in each room. A channel is one
// room, and its arranged matches are in another, so that a member who is called
// to a tournament's board in the middle of a casual game loses neither.
func arrangedRoom(channel ids.Channel) ids.Channel { return channel + "/tournament" }

// leagueRoom is a third, so that a league's match holds up no round of a tournament.
func leagueRoom(channel ids.Channel) ids.Channel { return channel + "/league" }

func roomOf(t *tournament.Record) ids.Channel {
	if t.IsLeague() {
		return leagueRoom(t.Channel)
	}
	return arrangedRoom(t.Channel)
}

const (
	seatOf = "(SELECT match_id FROM seats WHERE member_id = ? AND channel_id = ?)"
	// liveInGuild finds a server's live matches without reading its finished ones.
	liveInGuild = "SELECT DISTINCT match_id FROM seats WHERE (SELECT guild_id FROM matches WHERE id = match_id) = ?"
)

// CasualOf returns the casual match that ties a member up in a channel, or ErrNotFound.
func (t Matches) CasualOf(ctx context.Context, channel ids.Channel, member ids.Member) (*match.Record, error) {
	return t.find(ctx, seatOf, member, channel)
}

// ArrangedFor returns the arranged match that a member has in a channel, or ErrNotFound.
// A tournament's comes before a league's.
func (t Matches) ArrangedFor(ctx context.Context, channel ids.Channel, member ids.Member) (*match.Record, error) {
	m, err := t.find(ctx, seatOf, member, arrangedRoom(channel))
	if errors.Is(err, ErrNotFound) {
		return t.find(ctx, seatOf, member, leagueRoom(channel))
	}
	return m, err
}

// AllOf returns a member's live matches in a channel: a casual one, a tournament's and a league's, at most.
func (t Matches) AllOf(ctx context.Context, channel ids.Channel, member ids.Member) (all []*match.Record, err error) {
	for _, room := range []ids.Channel{channel, arrangedRoom(channel), leagueRoom(channel)} {
		switch m, err := t.find(ctx, seatOf, member, room); {
		case err == nil:
			all = append(all, m)
		case !errors.Is(err, ErrNotFound):
			return nil, err
		}
	}
	return all, nil
}

// InRoomOf returns the match that a member has where a tournament seats its players, or ErrNotFound.
func (t Matches) InRoomOf(ctx context.Context, r *tournament.Record, member ids.Member) (*match.Record, error) {
	return t.find(ctx, seatOf, member, roomOf(r))
}

// ArrangedIn lists the matches being played in a live tournament.
func (t Matches) ArrangedIn(ctx context.Context, r *tournament.Record) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, t.db, "SELECT DISTINCT match_id FROM seats WHERE channel_id = ? ORDER BY match_id", roomOf(r))
}

// StoppedClocksIn lists a channel's casual and league matches whose clocks are stopped.
func (t Matches) StoppedClocksIn(ctx context.Context, channel ids.Channel) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, t.db,
		"SELECT id FROM matches WHERE id IN (SELECT match_id FROM seats WHERE channel_id IN (?, ?)) AND phase = ? AND mode = ''",
		channel, leagueRoom(channel), match.Paused)
}

// LiveOf lists the matches that tie a member up, in all channels.
func (t Matches) LiveOf(ctx context.Context, member ids.Member) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, t.db, "SELECT match_id FROM seats WHERE member_id = ?", member)
}

// LiveIn lists a server's lobbies and unfinished games.
func (t Matches) LiveIn(ctx context.Context, guild ids.Guild) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, t.db, liveInGuild, guild)
}

// reseat frees those whom a match no longer ties up, and seats those whom it now does.
func (t Matches) reseat(ctx context.Context, m *match.Record, wanted []ids.Member) (err error) {
	room := m.Channel
	if m.Fixture.InLeague() {
		room = leagueRoom(room)
	} else if m.Arranged() {
		room = arrangedRoom(room)
	}
	var freed []any
	for _, member := range m.Seated {
		if !slices.Contains(wanted, member) {
			freed = append(freed, member)
		}
	}
	if len(freed) > 0 {
		err = t.db.change(ctx, nil, "DELETE FROM seats WHERE member_id IN "+placeholders(1, len(freed))+" AND channel_id = ?", append(freed, room)...)
	}
	for _, member := range wanted {
		if err == nil && !slices.Contains(m.Seated, member) {
			err = t.seat(ctx, m, room, member)
		}
	}
	return err
}

func (t Matches) seat(ctx context.Context, m *match.Record, room ids.Channel, member ids.Member) error {
	err := t.db.change(ctx, SeatedError{member},
		"INSERT INTO seats (member_id, channel_id, match_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING", member, room, m.ID)
	if err != nil || m.Arranged() {
		return err
	}
	var (
		open           int
		beingForgotten bool
	)
	err = t.db.queryRow(ctx, "SELECT count(*), EXISTS (SELECT 1 FROM jobs WHERE member_id = $1 AND kind = $2) FROM seats WHERE member_id = $1",
		member, ForgetMember).Scan(&open, &beingForgotten)
	switch {
	case beingForgotten:
		return ErrBeingForgotten
	case open > MaxOpenMatches:
		return ErrTooMany
	}
	return err
}

// CountLive counts the games and challenges that have not finished. Unlike
// other queries it gives up when ctx ends, because a health check waits for it.
func (t Matches) CountLive(ctx context.Context) (live int, err error) {
	rows, err := t.db.Reader().run.QueryContext(ctx, "SELECT count(DISTINCT match_id) FROM seats") //nolint:rowserrcheck,sqlclosecheck // Scan does both.
	err = row{rows, err}.Scan(&live)
	return live, err
}
