package club

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// ComputerStats is a member's season against one game's computer.
type ComputerStats struct {
	Game string
	store.Tally
	// Beaten is the hardest level that they have beaten, if any.
	Beaten string
}

// AgainstComputer returns a member's record in each of some games that they played against the computer in a season.
func (c *Club) AgainstComputer(ctx context.Context, guild ids.Guild, season int, member ids.Member, games arcade.List) (records []ComputerStats, err error) {
	for _, game := range games {
		if game.Opponent == nil {
			continue
		}
		levels, err := c.db.Reader().Results().AgainstComputer(ctx, store.Ladder{Guild: guild, Season: season, Game: game.Name}, member)
		if err != nil {
			return nil, err
		}
		record, easiestFirst := ComputerStats{Game: game.Name}, game.Opponent.Levels
		for _, met := range levels {
			record.Wins, record.Losses, record.Draws = record.Wins+met.Wins, record.Losses+met.Losses, record.Draws+met.Draws
			if met.Wins > 0 && slices.Index(easiestFirst, met.Level) > slices.Index(easiestFirst, record.Beaten) {
				record.Beaten = met.Level
			}
		}
		if record.Games() > 0 {
			records = append(records, record)
		}
	}
	return records, nil
}
