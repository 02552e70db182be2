package painter

import (
	"context"
	"fmt"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/tournament"
)

// RemindLeague posts a league's weekly reminder. It does so once, however often it is tried.
func (p Painter) RemindLeague(ctx context.Context, t *tournament.Record) error {
	reminder := present.LeagueReminder(p.Reader.In(t.Rules.Language), p.Games, t)
	if id, err := p.postedEarlier(ctx, t.Channel, t.League.RemindAt, firstLines(reminder, 1)); id != "" || err != nil {
		return err
	}
	return p.postAll(ctx, t, fmt.Sprint("reminder ", t.League.RemindAt.Unix()), []rest.Message{reminder})
}
