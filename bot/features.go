package bot

import (
	"github.com/clubcade/clubcade/bot/internal/commands/admin"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/daily"
	"github.com/clubcade/clubcade/bot/internal/commands/forget"
	"github.com/clubcade/clubcade/bot/internal/commands/help"
	"github.com/clubcade/clubcade/bot/internal/commands/organise"
	"github.com/clubcade/clubcade/bot/internal/commands/party"
	"github.com/clubcade/clubcade/bot/internal/commands/play"
	"github.com/clubcade/clubcade/bot/internal/commands/publicname"
	"github.com/clubcade/clubcade/bot/internal/commands/review"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/commands/tables"
	"github.com/clubcade/clubcade/bot/internal/commands/toys"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/erasure"
	"github.com/clubcade/clubcade/internal/publish"
)

// features gives each feature what it uses, and gathers them in the order of /help.
func (b *bot) features() (interact.Feature, error) {
	var (
		offered  = b.config.Games
		records  = club.New(b.store)
		reports  = publish.New(b.store)
		queue    = interact.NewQueue()
		settings = setup.Settings{Club: records, RPSMoves: b.config.RPSMoves}
		boards   = board.Board{Matches: b.matches, Reader: b.reader, OnPaint: b.metrics.Painted}
		eraser   = erasure.New(b.store, records, b.matches, b.tournaments, b.announcements, b.schedule, b.log)
	)
	records.Jobs.LeaveTo(b.schedule, b.log)
	dailies, err := daily.Daily{Games: offered, Matches: b.matches, Club: records, Names: b.names, Settings: settings, Board: boards}.Feature()
	if err != nil {
		return interact.Feature{}, err
	}

	var all interact.Feature
	for _, feature := range []interact.Feature{
		play.Play{Games: offered, Matches: b.matches, Settings: settings, Board: boards, Self: b.servers.Self}.Feature(),
		party.Party{Games: offered, Matches: b.matches, Settings: settings, Board: boards}.Feature(),
		review.Review{Games: offered, Matches: b.matches, Club: records, Names: b.names, Queue: queue}.Feature(),
		dailies,
		tables.Tables{Games: offered, Club: records, Names: b.names}.Feature(),
		toys.Toys{Settings: settings}.Feature(),
		organise.Organiser{Games: offered, Tournaments: b.tournaments, Names: b.names, Reader: b.reader, Settings: settings, Board: boards}.Feature(),
		admin.Admin{Club: records, Announcements: b.announcements, Servers: b.servers, Publisher: reports, Eraser: eraser, Settings: settings, Queue: queue}.Feature(),
		publicname.PublicName{Publisher: reports}.Feature(),
		forget.Forget{Eraser: eraser}.Feature(),
	} {
		all.Commands, all.Buttons = append(all.Commands, feature.Commands...), append(all.Buttons, feature.Buttons...)
	}
	manual := help.Help{Games: offered, Commands: all.Commands, Settings: settings, PrivacyURL: b.config.PrivacyURL, Contact: b.config.Contact}
	all.Commands = append(all.Commands, manual.Command())
	return all, nil
}
