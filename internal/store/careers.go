package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// LevelTally is a member's record against one level of the computer.
type LevelTally struct {
	Level string
	Tally
}

// AgainstComputer returns a member's record against each level that they have met on a ladder.
func (t Results) AgainstComputer(ctx context.Context, ladder Ladder, member ids.Member) ([]LevelTally, error) {
	const ofSeat = " FROM results WHERE " + onLadder + " AND rated = FALSE AND level <> '' AND NOT voided AND "
	seat := ladder.and(member)
	return queryAll(ctx, t.db, func(l *LevelTally) []any { return []any{&l.Level, &l.Wins, &l.Losses, &l.Draws} }, `
		SELECT level, count(*) FILTER (WHERE outcome = seat), count(*) FILTER (WHERE outcome NOT IN (seat, 'draw')), count(*) FILTER (WHERE outcome = 'draw')
		FROM (
			SELECT level, outcome, 'first' AS seat`+ofSeat+`first_id = ?
			UNION ALL SELECT level, outcome, 'second'`+ofSeat+`second_id = ?
		) AS games GROUP BY level ORDER BY level`,
		append(seat, seat...)...)
}

// SeasonsOf lists the seasons in which a member had a rating, a high score or a party, newest first.
func (t Results) SeasonsOf(ctx context.Context, guild ids.Guild, member ids.Member) ([]int, error) {
	return queryColumn[int](ctx, t.db, `
		SELECT season FROM standings WHERE member_id = $1 AND guild_id = $2
		UNION SELECT season FROM high_scores WHERE member_id = $1 AND guild_id = $2
		UNION SELECT season FROM party_players p CROSS JOIN results r
			WHERE member_id = $1 AND p.guild_id = $2 AND r.guild_id = p.guild_id AND r.number = p.number AND NOT voided
		ORDER BY season DESC`, member, guild)
}
