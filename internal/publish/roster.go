package publish

import (
	"context"
	"maps"
	"regexp"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// A roster turns members into players, numbered in the order in which they appear.
type roster map[ids.Member]*Player

// player has no name until the roster is named. It is nil for an empty seat.
func (r roster) player(member ids.Member) *Player {
	if member != "" && r[member] == nil {
		r[member] = &Player{Number: len(r) + 1}
	}
	return r[member]
}

func (r roster) place(rank int, member ids.Member) Place {
	return Place{Rank: rank, Player: r.player(member)}
}

// name gives every player their display name, unless they chose to be left unnamed.
func (r roster) name(ctx context.Context, db *store.Store, guild ids.Guild) error {
	known, err := db.Names().Of(ctx, guild, slices.Collect(maps.Keys(r))...)
	if err != nil {
		return err
	}
	unnamed, err := db.Unnamed().In(ctx, guild)
	if err != nil {
		return err
	}
	for _, member := range unnamed {
		delete(known, member)
	}
	for member, name := range known {
		r[member].Name = withoutIDs(name.Display)
	}
	return nil
}

var likeAnID = regexp.MustCompile(`[0-9]{17,}`)

// withoutIDs is for typed text: a mention in a command's option arrives as an id.
func withoutIDs(text string) string { return likeAnID.ReplaceAllString(text, "…") }
