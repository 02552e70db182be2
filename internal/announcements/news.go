package announcements

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// quietAfter is how many days with no play end the mornings, and how old a podium may be and still be news.
const quietAfter = 7

// News is an announcement with what it says, which is read as it is posted.
type News struct {
	store.Announcement
	// Today and Yesterday are a morning's.
	Today     string
	Yesterday []DailyWinners
	// Closed and Podiums are a season's.
	Closed  club.Season
	Podiums []club.Podium
	// Finished is a podium's tournament.
	Finished *tournament.Record
}

// Members lists those whose names the news shows.
func (n News) Members() (members []ids.Member) {
	for _, game := range n.Yesterday {
		for _, run := range game.Runs {
			members = append(members, run.Member)
		}
	}
	for _, podium := range n.Podiums {
		for _, placing := range podium.Places {
			members = append(members, placing.Member)
		}
	}
	return members
}

// DailyWinners are the best of a day in one game.
type DailyWinners struct {
	Game string
	Runs []club.DailyRow
}

// postMorning posts today's morning if it is owed, and returns when the next one comes.
func (s *Service) postMorning(ctx context.Context, a *store.Announcement, settings store.Club) (next time.Time, err error) {
	morning, err := club.LatestMorning(clock.Now(), settings.Zone)
	if err != nil {
		return time.Time{}, err
	}
	today, offered := morning.Day(0), s.games.RealTime()
	if a.Day >= today || clock.Reached(morning.DayEnds(), clock.Now()) || len(offered) == 0 || settings.Announcements == "" {
		return morning.Next(), nil
	}
	if quiet, err := s.isQuiet(ctx, a, morning); quiet || err != nil {
		return morning.Next(), err
	}
	news := News{Today: today}
	for _, game := range offered {
		runs, err := club.New(s.db).DailyWinners(ctx, a.Guild, game.Name, morning.Day(-1))
		if err != nil {
			return morning.Next(), err
		}
		news.Yesterday = append(news.Yesterday, DailyWinners{Game: game.Name, Runs: runs})
	}
	if _, err = s.post(ctx, a, settings.Announcements, news); err == nil {
		a.Day, a.TriedAt = today, time.Time{}
	}
	return morning.Next(), s.note(ctx, a, store.ChannelFault, err)
}

// isQuiet is true after a week in which no one played. Setting the channel begins the week afresh.
func (s *Service) isQuiet(ctx context.Context, a *store.Announcement, morning club.Morning) (bool, error) {
	lastPlayed, err := s.db.Results().LastDay(ctx, a.Guild)
	return lastPlayed < morning.Day(-quietAfter) && isStale(a), err
}

func isStale(a *store.Announcement) bool { return time.Since(a.CreatedAt) > quietAfter*24*time.Hour }

// postPodium posts a tournament's podium, or corrects the one that was posted.
func (s *Service) postPodium(ctx context.Context, a *store.Announcement, settings store.Club) error {
	t, err := s.db.Tournaments().Get(ctx, a.Tournament)
	switch {
	case err != nil || t.Phase != tournament.Finished:
		return err
	case a.Message != "":
		return s.poster.Correct(ctx, News{Announcement: *a, Finished: t})
	case settings.Announcements == "", settings.Announcements == t.Channel, isStale(a): // Its own channel has the podium.
		return s.db.Announcements().Delete(ctx, a.ID)
	}
	message, err := s.post(ctx, a, settings.Announcements, News{Finished: t})
	if err == nil {
		a.Channel, a.Message = settings.Announcements, message
	}
	return s.note(ctx, a, store.ChannelFault, err)
}

// postSeason tries the announcements channel, then where the season was closed, and then the token of that press.
func (s *Service) postSeason(ctx context.Context, a *store.Announcement, settings store.Club) (err error) {
	news := News{Closed: club.Season{Number: a.Season}}
	if news.Closed.Name, err = s.db.Clubs().SeasonName(ctx, a.Guild, a.Season); err != nil {
		return err
	}
	if news.Podiums, err = club.SeasonPodiums(ctx, s.db, a.Guild, a.Season); err != nil {
		return err
	}
	if settings.Announcements != "" {
		_, err = s.post(ctx, a, settings.Announcements, news)
		err = s.note(ctx, a, store.ChannelFault, err)
	}
	if a.Origin.Channel != "" && (settings.Announcements == "" || isFault(err)) {
		err = s.postAtOrigin(ctx, a, news)
		if settings.Announcements == "" {
			err = s.note(ctx, a, store.ChannelFault, err)
		}
	}
	if err != nil {
		return err
	}
	return s.db.Announcements().Delete(ctx, a.ID)
}

func (s *Service) postAtOrigin(ctx context.Context, a *store.Announcement, news News) error {
	_, err := s.post(ctx, a, a.Origin.Channel, news)
	if !isFault(err) || !a.TriedAt.IsZero() || !a.Origin.Token.Works(time.Now()) {
		return err
	}
	// A follow-up has no nonce, so the stored TriedAt keeps it from being sent twice.
	if err := s.begin(ctx, a); err != nil {
		return err
	}
	news.Announcement = *a
	if s.poster.AnnounceByToken(ctx, news) != nil {
		return err
	}
	return nil
}

// post first stores that the news may be in the channel, so that after a crash the poster looks before it posts.
func (s *Service) post(ctx context.Context, a *store.Announcement, channel ids.Channel, news News) (ids.Message, error) {
	isFirstTry := a.TriedAt.IsZero()
	if isFirstTry {
		if err := s.begin(ctx, a); err != nil {
			return "", err
		}
	}
	news.Announcement = *a
	message, err := s.poster.Announce(ctx, channel, news)
	if isFirstTry && isFault(err) && message == "" {
		a.TriedAt = time.Time{}
	}
	return message, err
}

func (s *Service) begin(ctx context.Context, a *store.Announcement) error {
	a.TriedAt = clock.Now()
	return s.db.Announcements().Begin(ctx, a)
}
